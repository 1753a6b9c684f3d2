<!-- @component A game's moves, numbered and four to a row. It keeps the one on the board in view. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Move } from '../../../lib/rules/position.ts';
  import { t } from '../../model/wording/game-messages.ts';

  interface Props {
    moves: readonly Move[];
    /** The number of the move on the board, which is 0 before the first. */
    shown: number;
    onshow: (number: number) => void;
    /** What follows the move with this number. */
    sign: Snippet<[number]>;
  }

  const { moves, shown, onshow, sign }: Props = $props();

  /** Scrolls the list alone. `scrollIntoView` would also pull a phone's page away from the board. */
  function followShownMove(list: HTMLElement): () => void {
    const index = shown - 1;
    const frame = requestAnimationFrame(() => {
      const item = list.children[index];
      list.scrollTop = item instanceof HTMLElement ? item.offsetTop - list.clientHeight / 2 : 0;
      if (list.contains(document.activeElement)) item?.querySelector('button')?.focus();
    });
    return () => cancelAnimationFrame(frame);
  }
</script>

<ol aria-label={t.moves} {@attach followShownMove}>
  {#each moves as move, index (index)}
    {const number = $derived(index + 1)}
    <li>
      <button
        class="move"
        aria-current={number === shown}
        tabindex={number === Math.max(1, shown) ? 0 : -1}
        onclick={() => onshow(number)}
      >
        <small>{number}</small>
        {move === 'pass' ? t.pass : move}{@render sign(number)}
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
    display: grid;
    flex: 1 1 0;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    align-content: start;
    min-height: 2rem;
    overflow: hidden auto;

    scrollbar-width: thin;
  }
  button {
    width: 100%;
    padding: 0;
  }
  small {
    display: inline-block;
    min-width: 1.9em;
    text-align: right;
  }
</style>
