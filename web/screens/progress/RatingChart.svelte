<!-- @component A rating after each result, evenly spaced. Pointing at one, or the arrow keys, tell of it. -->
<script lang="ts">
  import { locale } from '../../base/i18n/locale.svelte.ts';
  import { t } from './messages.ts';
  import type { RatingStep } from './rating-history.ts';

  const { title, steps }: { title: string; steps: readonly RatingStep[] } = $props();

  const GRID_STEPS = [25, 50, 100, 200, 500, 1000];
  const MOST_DOTS = 30;

  let chosen: number = $derived(steps.length - 1);

  const step = $derived(steps[chosen]);
  const change = $derived(chosen > 0 ? step.rating - steps[chosen - 1].rating : 0);

  /** Round ratings, from just under the lowest to just over the highest. */
  const grid = $derived.by(() => {
    const ratings = steps.map(({ rating }) => rating).sort((a, b) => a - b);
    const [low, high] = [ratings[0], ratings[ratings.length - 1]];
    const gap = GRID_STEPS.find((each) => high - low <= 3 * each) ?? high - low;
    const [bottom, top] = [Math.ceil(low / gap) - 1, Math.floor(high / gap) + 1];
    return Array.from({ length: top - bottom + 1 }, (_, index) => (bottom + index) * gap);
  });

  const xOf = (index: number): number =>
    steps.length > 1 ? (100 * index) / (steps.length - 1) : 50;
  const yOf = (rating: number): number =>
    100 - (100 * (rating - grid[0])) / (grid[grid.length - 1] - grid[0]);
  const curve = $derived(
    steps.map(({ rating }, index) => `${xOf(index)},${yOf(rating)}`).join(' '),
  );

  const [firstDate, lastDate] = $derived([steps[0], steps[steps.length - 1]].map(dateOf));

  function dateOf({ at }: RatingStep): string {
    return at === undefined
      ? t.undated
      : new Date(at).toLocaleDateString(locale.language, { dateStyle: 'medium' });
  }

  function point({ currentTarget, offsetX }: PointerEvent & { currentTarget: HTMLElement }): void {
    const share = Math.min(1, Math.max(0, offsetX / currentTarget.clientWidth));
    chosen = Math.round(share * (steps.length - 1));
  }
</script>

<p class="bar figures">
  <strong>{step.rating}</strong>
  {#if change !== 0}
    <span class={['chip', { good: change > 0 }]}>{change > 0 ? `+${change}` : `−${-change}`}</span>
  {/if}
  <span class="grow muted small-print">{step.result}<br />{dateOf(step)}</span>
</p>
<div class="chart muted">
  <div class="plot">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {#each grid as rating (rating)}<path d="M0 {yOf(rating)}H100" />{/each}
      <polygon points="{xOf(0)},100 {curve} {xOf(steps.length - 1)},100" />
      <polyline points={curve} />
    </svg>
    {#each grid as rating (rating)}
      <span class="level" style:top="{yOf(rating)}%" aria-hidden="true">{rating}</span>
    {/each}
    {#each steps.length > MOST_DOTS ? [chosen] : steps.keys() as index (index)}
      <span
        class={['dot', { chosen: index === chosen }]}
        style:left="{xOf(index)}%"
        style:top="{yOf(steps[index].rating)}%"
      ></span>
    {/each}
    <input
      type="range"
      aria-label={title}
      aria-valuetext="{step.rating}, {step.result}, {dateOf(step)}"
      min="0"
      max={steps.length - 1}
      bind:value={chosen}
      onpointermove={point}
      onpointerleave={({ pointerType }) => pointerType === 'mouse' && (chosen = steps.length - 1)}
    />
  </div>
  {#if firstDate !== lastDate}
    <p class="bar spread" aria-hidden="true"><span>{firstDate}</span><span>{lastDate}</span></p>
  {/if}
</div>

<style>
  .figures {
    gap: 0.5rem;
  }
  strong {
    font: 600 2.25rem / 1 var(--font-heading);
  }
  .figures .grow {
    line-height: 1.3;
    text-align: right;
  }
  .chart {
    padding: 0.5rem 0.375rem 0 2.5rem;
    font-size: var(--type-xs);
    font-variant-numeric: tabular-nums;
  }
  .plot {
    position: relative;
    height: 8.5rem;
    margin-bottom: 0.5rem;
  }
  .plot:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 4px;
  }
  svg,
  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    overflow: visible;
  }
  input {
    opacity: 0;
    cursor: crosshair;
    touch-action: pan-y;
  }
  path,
  polyline {
    fill: none;
    stroke: var(--border);
    vector-effect: non-scaling-stroke;
  }
  polyline {
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  polygon {
    fill: var(--accent);
    opacity: 0.1;
  }
  .level {
    position: absolute;
    right: calc(100% + 0.5rem);
    translate: 0 -50%;
  }
  .dot {
    position: absolute;
    padding: 2.5px;
    border-radius: 50%;
    background: var(--accent);
    translate: -50% -50%;
    forced-color-adjust: none;
  }
  .chosen {
    padding: 5px;
    box-shadow: 0 0 0 2px var(--surface);
  }
</style>
