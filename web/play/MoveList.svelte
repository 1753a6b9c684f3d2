<script lang="ts">
  import { namedOpening } from '../../lib/rules/opening-names.ts';
  import ReplayButtons from '../board/ReplayButtons.svelte';
  import { describeOpening } from '../rules/describe.ts';
  import type { Game } from '../../lib/game/game.ts';
  import { t } from './messages.ts';
  import type { View } from './view.svelte.ts';

  const { game, view }: { game: Game; view: View } = $props();

  const { moves, settings } = $derived(game);
  const opening = $derived(settings.setUp ? undefined : namedOpening(moves, settings.size));

  /** Scrolls the list alone. `scrollIntoView` would also pull a phone's page away from the board. */
  function followShownMove(list: HTMLElement): () => void {
    const index = view.shownMoves - 1;
    const frame = requestAnimationFrame(() => {
      const item = list.children[index];
      list.scrollTop = item instanceof HTMLElement ? item.offsetTop - list.clientHeight / 2 : 0;
      if (list.contains(document.activeElement)) item?.querySelector('button')?.focus();
    });
    return () => cancelAnimationFrame(frame);
  }
</script>

<section aria-label={t.moves}>
  <div class="bar">
    <p class={{ muted: !opening }}>{opening ? describeOpening(opening) : t.moves}</p>
    <ReplayButtons
      isAtStart={view.shownMoves === 0}
      isAtEnd={view.isLive}
      onjump={(by) => (view.shownMoves += by)}
    />
  </div>
  <ol {@attach followShownMove}>
    {#each moves as move, index (index)}
      {const shown = $derived(index + 1 === view.shownMoves)}
      <li>
        <button
          aria-current={shown}
          tabindex={index + 1 === Math.max(1, view.shownMoves) ? 0 : -1}
          onclick={() => (view.shownMoves = index + 1)}
        >
          <span>{index + 1}</span>
          {move === 'pass' ? t.pass : move}
        </button>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .bar {
    display: flex;
    align-items: center;
  }
  p {
    flex: 1;
    padding-left: 0.5rem;
    font-size: 0.875rem;
    font-weight: 600;
    line-height: 1.2;
    word-break: keep-all;
  }
  ol {
    position: relative;
    display: grid;
    flex: 1 1 var(--list-height);
    grid-template-columns: repeat(4, minmax(0, 1fr));
    align-content: start;
    min-height: 2rem;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    list-style: none;
    scrollbar-width: thin;
  }
  button {
    width: 100%;
    height: 2rem;
    padding: 0;
    border: 0;
    border-radius: 6px;
    background: none;
    font-size: 0.9375rem;
    text-align: left;
    white-space: nowrap;
    outline-offset: -2px;
  }
  button:hover {
    background: var(--surface-sunken);
  }
  button[aria-current='true'] {
    background: var(--accent-soft);
    font-weight: 700;
  }
  span {
    display: inline-block;
    min-width: 2.1em;
    margin-right: 0.15em;
    color: var(--text-muted);
    font-size: 0.75rem;
    font-weight: 400;
    text-align: right;
  }
</style>
