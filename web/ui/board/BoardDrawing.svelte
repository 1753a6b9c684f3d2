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
  import { endsOf } from './geometry.ts';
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
    new Set(marks.filter(({ kind }) => kind === 'label').map(({ point }) => point)),
  );

  function place(point: Point): string {
    const { x, y } = placeFromTop(point, size);
    return `translate(${x} ${y})`;
  }
</script>

<!-- Browsers lay out text badly at sizes under one unit, so it is set large and scaled down. -->
{#snippet caption(text: string, ground: string)}
  <text class={[ground, text.length > 2 && 'long']} transform="scale(0.025)">{text}</text>
{/snippet}

<svg viewBox="{-margin} {-margin} {far + 2 * margin} {far + 2 * margin}" aria-hidden="true">
  <defs>
    <radialGradient id="{id}-black" cx="35%" cy="30%" r="70%">
      <stop offset="0" stop-color="#5c5c60" />
      <stop offset="0.45" stop-color="#222225" />
      <stop offset="1" stop-color="#0b0b0d" />
    </radialGradient>
    <radialGradient id="{id}-white" cx="35%" cy="30%" r="75%">
      <stop offset="0" stop-color="#ffffff" />
      <stop offset="0.55" stop-color="#f3f1ea" />
      <stop offset="1" stop-color="#cfcbc0" />
    </radialGradient>
    <radialGradient id="{id}-shadow">
      <stop offset="0.72" stop-color="#2b1a00" stop-opacity="0.45" />
      <stop offset="1" stop-color="#2b1a00" stop-opacity="0" />
    </radialGradient>
  </defs>

  <path class="grid" d={grid} />
  <rect class="frame" width={far} height={far} />
  {#each starPoints(size) as point (point)}
    <circle class="star" r="0.1" transform={place(point)} />
  {/each}
  {#if coordinates}
    {#each indices as at (at)}
      <g transform="translate({at} {far + outset}) scale({lettering})">
        {@render caption(columnLetter(at), 'coordinate')}
      </g>
      <g transform="translate({-outset} {far - at}) scale({lettering})">
        {@render caption(String(at + 1), 'coordinate')}
      </g>
    {/each}
  {/if}
  <path class="shade" d={shade} />
  {#if aim}
    {const { x, y } = $derived(placeFromTop(aim, size))}
    <path class="aim" d="M0 {y}H{far}M{x} 0V{far}" />
  {/if}

  {#each stones as [point, colour] (point)}
    <g transform={place(point)}>
      <g class="stone">
        <circle cx="0.03" cy="0.06" r="0.53" fill="url(#{id}-shadow)" />
        <circle r="0.465" fill="url(#{id}-{colour})" />
      </g>
    </g>
  {/each}

  {#each lines as { points, kind }, index (index)}
    {const ends = $derived(endsOf(points, size))}
    {#if ends}
      <path class="line {kind}" d="M{ends[0].x} {ends[0].y}L{ends[1].x} {ends[1].y}" />
    {/if}
  {/each}

  {#each marks as mark, index (index)}
    <g transform={place(mark.point)} data-mark={mark.kind}>
      {#if mark.kind === 'ghost'}
        <circle r="0.465" fill="url(#{id}-{mark.colour})" opacity={mark.text ? 0.72 : 0.55} />
        {#if mark.text}{@render caption(mark.text, mark.colour)}{/if}
      {:else if mark.kind === 'label'}
        {#if !stones.has(mark.point)}<circle class="clearing" r="0.36" />{/if}
        {@render caption(mark.text, stones.get(mark.point) ?? 'wood')}
      {:else if mark.kind === 'score'}
        <circle class="clearing" r="0.43" />
        <circle class="score" r="0.43" opacity={0.15 + 0.85 * mark.strength} />
        {@render caption(mark.text, 'wood')}
      {:else if mark.kind === 'forbidden'}
        <path class="forbidden" d="M-.2-.2l.4.4m0-.4l-.4.4" />
      {:else if mark.kind === 'threat'}
        <path class="threat" d="M0-.27L.27 0 0 .27-.27 0z" />
      {:else if mark.kind === 'hint'}
        <circle class="hint" r="0.36" />
      {:else if labelled.has(mark.point)}
        <circle class="last-ring" r="0.44" />
      {:else}
        <circle class="last" r="0.13" />
      {/if}
    </g>
  {/each}
</svg>

<style>
  svg {
    --red: #d8382b;
    --green: #0f7357;
    display: block;
    width: 100%;
    aspect-ratio: 1;
    container-type: inline-size;
    border-radius: var(--radius-small);
    background:
      repeating-linear-gradient(
        91deg,
        transparent 0 2.1%,
        rgb(120 70 10 / 2.5%) 2.9% 3.2%,
        transparent 4.3%
      ),
      repeating-linear-gradient(
        89.5deg,
        transparent 0 7%,
        rgb(255 240 200 / 7%) 10%,
        transparent 13.7%
      ),
      linear-gradient(150deg, var(--board), var(--board-shade));
    box-shadow: var(--shadow);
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
    fill: rgb(50 30 0 / 16%);
  }
  .clearing {
    fill: var(--board);
  }
  text {
    fill: #1c1a16;
    font-size: 18px;
    font-weight: 600;
    text-anchor: middle;
    dominant-baseline: central;
  }
  text.long {
    font-size: 15px;
  }
  text.black {
    fill: #fff;
  }
  text.coordinate {
    fill: var(--board-text);
    font-size: 13px;
    font-weight: 500;
  }
  @container (max-width: 28rem) {
    text.coordinate {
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
    animation: settle 130ms ease-out;
  }
  .line,
  .aim,
  .forbidden,
  .last-ring {
    fill: none;
    stroke: var(--red);
    stroke-width: 0.09;
    stroke-linecap: round;
  }
  .aim {
    stroke: var(--green);
  }
  .line {
    stroke-width: 0.13;
    opacity: 0.9;
  }
  .line.threat {
    stroke: #e2600c;
    stroke-width: 0.1;
  }
  .score {
    fill: #7fe0c0;
    stroke: var(--green);
    stroke-width: 0.05;
  }
  .line.foul {
    stroke-dasharray: 0.12 0.22;
  }
  .forbidden {
    stroke: #b81d12;
    stroke-width: 0.11;
  }
  .last {
    fill: var(--red);
  }
  .threat:not(.line) {
    fill: #e2600c;
    stroke: #fff6e4;
    stroke-width: 0.05;
  }
  .hint {
    fill: rgb(15 115 87 / 30%);
    stroke: var(--green);
    stroke-width: 0.1;
  }
  @keyframes settle {
    from {
      opacity: 0.4;
      transform: scale(1.15);
    }
  }
</style>
