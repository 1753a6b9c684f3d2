<!-- @component A whole screen that says why what was asked for cannot be shown, and offers a way on. -->
<script lang="ts">
  import { positionAfter } from '../../../lib/rules/notation.ts';
  import type { Address } from '../../base/routes/routes.ts';
  import BoardDrawing from '../board/BoardDrawing.svelte';

  interface Props {
    title: string;
    text: string;
    /** The label of the way on. */
    way: string;
    /** The address that it leads to, or what it does. */
    to: Address | (() => void);
  }

  const { title, text, way, to }: Props = $props();

  const BLOCKED_THREE = positionAfter(['c3', 'a1', 'b2', 'e5', 'd4'], 5);
</script>

<div class="page narrow">
  <div class="picture">
    <BoardDrawing size={BLOCKED_THREE.size} stones={BLOCKED_THREE.stones} />
  </div>
  <hgroup>
    <h1>{title}</h1>
    <p><span role="alert">{text}</span></p>
  </hgroup>
  {#if typeof to === 'string'}
    <a class="button primary" href={to}>{way}</a>
  {:else}
    <button class="button primary" onclick={() => to()}>{way}</button>
  {/if}
</div>

<style>
  .page {
    justify-items: center;
    padding-top: clamp(0.5rem, 25dvh - 5rem, 8rem);
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
  .picture {
    width: 6rem;
  }
  .button {
    min-width: 10rem;
  }
</style>
