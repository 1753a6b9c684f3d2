<!-- @component A part of a board in black and white. Only the board's own edges are drawn heavy. -->
<script lang="ts">
  import type { Crop } from '../../../lib/pictures/crop.ts';
  import { columnLetter, placeFromTop, starPoints, type Point } from '../../../lib/rules/point.ts';
  import MarkDrawing from './MarkDrawing.svelte';
  import type { Picture } from './marks.ts';

  const {
    size,
    stones,
    marks = [],
    crop,
    label,
  }: Picture & { crop: Crop; label: string } = $props();

  const PAINTS = { black: '#000', white: '#fff' };

  const { left, top, side } = $derived(crop);
  const far = $derived(size - 1);
  const steps = $derived(Array.from({ length: side }, (_, step) => step));
  /** Coordinates keep their size on paper, however many lines there are. */
  const lettering = $derived(side / 21);
  const margin = $derived(0.55 + 1.3 * lettering);

  /** A line that is cut runs on for half a cell. */
  const span = (first: number): number[] => [
    Math.max(0, first - 0.5),
    Math.min(far, first + side - 0.5),
  ];
  const [[x1, x2], [y1, y2]] = $derived([span(left), span(top)]);
  const widthOf = (line: number): number => (line === 0 || line === far ? 0.11 : 0.03);

  function isInside(point: Point): boolean {
    const { x, y } = placeFromTop(point, size);
    return x >= left && x < left + side && y >= top && y < top + side;
  }

  function place(point: Point): string {
    const { x, y } = placeFromTop(point, size);
    return `translate(${x} ${y})`;
  }
</script>

<svg
  viewBox="{left - margin} {top - 0.55} {side - 0.45 + margin} {side - 0.45 + margin}"
  preserveAspectRatio="xMinYMin"
  role="img"
  aria-label={label}
>
  {#each steps as step (step)}
    {const [x, y] = $derived([left + step, top + step])}
    <path d="M{x} {y1}V{y2}" stroke-width={widthOf(x)} />
    <path d="M{x1} {y}H{x2}" stroke-width={widthOf(y)} />
    <text transform="translate({x} {top + side - 0.45 + 0.6 * lettering}) scale({lettering / 12})">
      {columnLetter(x)}
    </text>
    <text transform="translate({left - 0.55 - 0.7 * lettering} {y}) scale({lettering / 12})">
      {size - y}
    </text>
  {/each}
  {#each starPoints(size).filter(isInside) as point (point)}
    <circle r="0.09" transform={place(point)} />
  {/each}
  {#each stones as [point, colour] (point)}
    <circle class="stone" r="0.45" fill={PAINTS[colour]} transform={place(point)} />
  {/each}
  {#each marks as mark, index (index)}
    <g transform={place(mark.point)}>
      <MarkDrawing {mark} stone={stones.get(mark.point)} fillOf={(colour) => PAINTS[colour]} />
    </g>
  {/each}
</svg>

<style>
  svg {
    --board: #fff;
    --board-text: #000;
    --mark-threat: #000;
    display: block;
    width: 100%;
    height: 100%;
    forced-color-adjust: none;
  }
  path {
    stroke: #000;
    stroke-linecap: square;
  }
  .stone {
    stroke: #000;
    stroke-width: 0.06;
  }
  text {
    font-size: 12px;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
