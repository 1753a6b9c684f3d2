<!-- @component The picture of a board. It is hidden from screen readers and takes no input. -->
<script lang="ts" module>
  /** Cells shrink as a board gains lines, and its coordinates should not shrink with them. */
  function letteringOf(size: number): number {
    return (size + 5) / 20;
  }

  /** The wood outside the outermost lines, in cells. */
  export function marginOf(size: number, coordinates: boolean): number {
    return coordinates ? 0.5 + 0.65 * Math.max(1, letteringOf(size)) : 0.8;
  }
</script>

<script lang="ts">
  import { columnLetter, starPoints, type Point, placeFromTop } from '../../../lib/rules/point.ts';
  import { COLOURS, type Colour } from '../../../lib/rules/position.ts';
  import LineDrawing from './LineDrawing.svelte';
  import MarkDrawing from './MarkDrawing.svelte';
  import type { Picture } from './marks.ts';

  interface Props extends Picture {
    /** Points to dim, because play is confined to the rest. */
    shaded?: readonly Point[];
    /** The point under a finger, shown with guides that reach out from beneath it. */
    aim?: Point;
    /** In cells, in place of the usual margin. */
    margin?: number;
  }

  const {
    size,
    stones,
    marks = [],
    lines = [],
    shaded = [],
    aim,
    coordinates = false,
    margin = marginOf(size, coordinates),
  }: Props = $props();

  const id = $props.id();
  const far = $derived(size - 1);
  const lettering = $derived(letteringOf(size));
  /** Coordinates stand midway between a stone on the edge and the edge of the wood. */
  const outset = $derived((0.4 + margin) / 2);
  const indices = $derived(Array.from({ length: size }, (_, index) => index));
  const grid = $derived(indices.map((at) => `M0 ${at}H${far}M${at} 0V${far}`).join(''));
  // A cell on the edge reaches to the edge of the wood.
  const from = (at: number): number => (at === 0 ? -margin : at - 0.5);
  const to = (at: number): number => (at === far ? far + margin : at + 0.5);
  const shade = $derived(
    shaded
      .map((point) => placeFromTop(point, size))
      .map(({ x, y }) => `M${from(x)} ${from(y)}H${to(x)}V${to(y)}H${from(x)}z`)
      .join(''),
  );
  const labelled = $derived(
    new Set(
      marks.filter(({ kind }) => kind === 'label' || kind === 'shape').map(({ point }) => point),
    ),
  );

  // A ring goes over any proposed stone on its point, and a tag over everything.
  const LAYERS = ['hint', 'arrow', 'tag'];
  const layered = $derived(
    marks.toSorted((a, b) => LAYERS.indexOf(a.kind) - LAYERS.indexOf(b.kind)),
  );
  const fillOf = (colour: Colour): string => `url(#${id}-${colour})`;

  function place(point: Point): string {
    const { x, y } = placeFromTop(point, size);
    return `translate(${x} ${y})`;
  }
</script>

<svg viewBox="{-margin} {-margin} {far + 2 * margin} {far + 2 * margin}" aria-hidden="true">
  <defs>
    {#each COLOURS as colour (colour)}
      <radialGradient id="{id}-{colour}" cx="35%" cy="30%" r="72%">
        <stop offset="0" style:stop-color="var(--{colour}-shine)" />
        <stop offset="0.5" style:stop-color="var(--{colour})" />
        <stop offset="1" style:stop-color="var(--{colour}-shade)" />
      </radialGradient>
    {/each}
    <radialGradient id="{id}-shadow">
      <stop offset="0.72" stop-color="#1a1000" style:stop-opacity="var(--stone-shadow)" />
      <stop offset="1" stop-color="#1a1000" stop-opacity="0" />
    </radialGradient>
  </defs>

  <path class="grid" d={grid} />
  <rect class="frame" width={far} height={far} />
  {#each starPoints(size) as point (point)}
    <circle class="star" r="0.1" transform={place(point)} />
  {/each}
  {#if coordinates}
    {#each indices as at (at)}
      <!-- Browsers lay out text badly at sizes under one unit, so it is set large and scaled down. -->
      <text class="coordinate" transform="translate({at} {far + outset}) scale({lettering / 40})">
        {columnLetter(at)}
      </text>
      <text class="coordinate" transform="translate({-outset} {far - at}) scale({lettering / 40})">
        {at + 1}
      </text>
    {/each}
  {/if}
  <path class="shade" d={shade} />
  {#if aim}
    {const { x, y } = $derived(placeFromTop(aim, size))}
    <path class="aim" d="M0 {y}H{far}M{x} 0V{far}" />
  {/if}

  {#each lines as line (line.kind + line.points.join())}<LineDrawing {line} {size} />{/each}

  {#each stones as [point, colour], order (point)}
    <g transform={place(point)}>
      <g class="stone" style:--order={order}>
        <circle cx="0.03" cy="0.06" r="0.53" fill="url(#{id}-shadow)" />
        <circle class={colour} r="0.46" fill={fillOf(colour)} />
      </g>
    </g>
  {/each}

  {#each layered as mark, index (index)}
    <g transform={place(mark.point)} data-mark={mark.kind}>
      <MarkDrawing
        {mark}
        {fillOf}
        stone={stones.get(mark.point)}
        isLabelled={labelled.has(mark.point)}
      />
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    container-type: inline-size;
    border-radius: var(--radius-small);
    background:
      repeating-linear-gradient(
        91deg,
        transparent 0 2.1%,
        rgb(120 70 10 / calc(3% * var(--board-grain))) 2.9% 3.2%,
        transparent 4.3%
      ),
      repeating-linear-gradient(
        89.5deg,
        transparent 0 7%,
        rgb(255 240 200 / calc(9% * var(--board-grain))) 10%,
        transparent 13.7%
      ),
      linear-gradient(150deg, var(--board), var(--board-shade));
    box-shadow:
      inset 0 0 0 1px color-mix(in srgb, var(--board-edge) 50%, transparent),
      0 3px 0 var(--board-edge),
      var(--shadow);
    user-select: none;
    forced-color-adjust: none;
  }
  .grid,
  .frame {
    fill: none;
    stroke: var(--board-line);
    stroke-width: 1px;
    vector-effect: non-scaling-stroke;
  }
  .grid {
    opacity: 0.7;
    shape-rendering: crispEdges;
  }
  .frame {
    stroke-width: 1.75px;
  }
  .star {
    fill: var(--board-line);
  }
  .shade {
    fill: rgb(20 12 0 / 20%);
  }
  .coordinate {
    fill: var(--board-text);
    font-size: 12px;
    font-weight: 500;
    text-anchor: middle;
    dominant-baseline: central;
  }
  @container (max-width: 28rem) {
    .coordinate {
      font-size: 18px;
    }
  }
  @container (max-width: 10rem) {
    .grid,
    .frame {
      stroke-width: 0.4px;
      shape-rendering: auto;
    }
  }
  .stone {
    animation: settle 160ms calc(var(--order) * var(--stone-delay, 0s)) ease-out backwards;
  }
  .black {
    stroke: var(--black-rim);
    stroke-width: 0.025;
  }
  .white {
    stroke: var(--white-rim);
    stroke-width: 0.045;
  }
  .aim {
    stroke: var(--mark-good);
    stroke-width: 0.09;
    stroke-linecap: round;
  }
  @keyframes settle {
    from {
      opacity: 0;
      transform: scale(1.25);
    }
  }
</style>
