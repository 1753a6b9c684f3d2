<!-- @component A link with a position in miniature, a title and a few small lines. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Position } from '../../../lib/rules/position.ts';
  import BoardDrawing from './BoardDrawing.svelte';

  interface Props {
    href: string;
    position: Position;
    title: string;
    children: Snippet;
  }

  const { href, position, title, children }: Props = $props();
</script>

<a {href}>
  <BoardDrawing size={position.size} stones={position.stones} />
  <div>
    <strong>{title}</strong>
    {@render children()}
  </div>
</a>

<style>
  a {
    display: grid;
    flex: 1;
    grid-template-columns: clamp(3.5rem, 18vw, 5.25rem) minmax(0, 1fr);
    align-items: center;
    gap: 0.875rem;
    border-radius: var(--radius-small);
    color: inherit;
    font-size: 0.875rem;
    line-height: 1.35;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  strong {
    font-size: 1rem;
  }
  a:hover strong {
    color: var(--accent);
  }
</style>
