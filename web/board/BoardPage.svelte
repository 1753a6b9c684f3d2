<!-- @component A board as large as the window allows, with a panel beside it or below it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { leaveArrowsToReplay } from './focus.ts';

  const { board, children }: { board: Snippet; children: Snippet } = $props();
</script>

<div class="layout">
  <div {@attach leaveArrowsToReplay}>{@render board()}</div>
  <div class="panel board-page-panel">{@render children()}</div>
</div>

<style>
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    max-width: max(20rem, 100dvh - 14rem);
    margin: 0 auto;
    padding: 0 0.375rem 1rem;
  }
  .panel {
    position: relative;
    display: flex;
    flex-direction: column;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
    font-size: 0.9375rem;
  }
  /* Without weight, so that a part can set its own. */
  :global(:where(.board-page-panel > :not(dialog))) {
    flex: none;
    padding: 0.625rem 0.875rem;
  }
  .panel > :global(* + *) {
    border-top: 1px solid var(--border);
  }
  .panel :global(h1) {
    font-size: 1.125rem;
    overflow-wrap: anywhere;
  }
  @media (min-aspect-ratio: 6/5) {
    .layout {
      --panel: clamp(19.5rem, 42vw, 27rem);
      --gap: clamp(0.5rem, 2.5dvh, 1.75rem);
      --room: calc(100dvh - var(--header-height) - var(--notices-height) - var(--gap));
      --side: min(var(--room), 100vw - var(--panel) - 3 * var(--gap));
      grid-template: minmax(0, 1fr) / var(--side) var(--panel);
      justify-content: center;
      gap: var(--gap);
      max-width: none;
      height: max(var(--side), min(var(--room), 36rem));
      padding: 0;
    }
    .panel {
      overflow-y: auto;
      scrollbar-width: thin;
    }
  }
</style>
