<!-- @component Black's share of the game after each move, in black, and White's in white. -->
<script lang="ts">
  import type { JudgedMove } from '../../../lib/review/verdict.ts';
  import { t } from './messages.ts';
  import { VERDICT_SIGNS } from './verdict-signs.ts';

  interface Props {
    moves: readonly (JudgedMove | undefined)[];
    count: number;
    shown: number;
    onshow: (number: number) => void;
  }

  const { moves, count, shown, onshow }: Props = $props();

  const xOf = (number: number): number => (100 * number) / count;
  const yOf = ({ colour }: JudgedMove, rate: number): number =>
    100 * (colour === 'black' ? 1 - rate : rate);

  const spots = $derived(
    moves.flatMap((move, index) => {
      const isFault = move && VERDICT_SIGNS[move.verdict];
      return move ? [{ x: xOf(index + 1), y: yOf(move, move.winRate), isFault }] : [];
    }),
  );
  const first = $derived(moves.findIndex(Boolean));
  const outline = $derived.by(() => {
    const move = moves[first];
    const start = move ? [{ x: xOf(first), y: yOf(move, move.bestWinRate) }] : [];
    return [...start, ...spots].map(({ x, y }) => `${x},${y}`).join(' ');
  });
</script>

<div>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    {#if first >= 0}
      <rect x={xOf(first)} width="100" height="100" fill="#f6f4ee" />
      <polygon points="{xOf(first)},100 {outline} 100,100" fill="#2b2925" />
    {/if}
    <path class="middle" d="M0 50H100" />
    <path class="cursor" d="M{xOf(shown)} 0V100" />
    {#each spots.filter(({ isFault }) => isFault) as { x, y } (x)}
      <path class="fault" d="M{x} {y}h0" />
    {/each}
  </svg>
  <input type="range" aria-label={t.graph} min="0" max={count} bind:value={() => shown, onshow} />
</div>

<style>
  div {
    position: relative;
    overflow: hidden;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius-small);
    /* Grey in both themes: what is not judged yet must look like neither side’s share. */
    background: #a39d91;
  }
  div:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  svg {
    display: block;
    width: 100%;
    height: clamp(4rem, 14dvh, 8rem);
  }
  path {
    vector-effect: non-scaling-stroke;
  }
  .middle {
    stroke: #7d776b;
    stroke-dasharray: 3 3;
  }
  .cursor {
    stroke: #2aa583;
    stroke-width: 2.5;
  }
  .fault {
    stroke: #e5493a;
    stroke-width: 8;
    stroke-linecap: round;
  }
  input {
    position: absolute;
    inset: 0 -8px;
    width: calc(100% + 16px);
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
</style>
