<!-- @component One mark, centred on the origin of a drawing whose unit is a cell. -->
<script lang="ts">
  import { coordinatesOf } from '../../../lib/rules/point.ts';
  import type { Colour } from '../../../lib/rules/position.ts';
  import Caption from './Caption.svelte';
  import type { Mark } from './marks.ts';
  import TagDrawing from './TagDrawing.svelte';

  interface Props {
    mark: Mark;
    /** The stone on the mark's point. */
    stone: Colour | undefined;
    /** Whether a label takes the middle of that stone. */
    isLabelled?: boolean;
    /** The paint of a stone. */
    fillOf: (colour: Colour) => string;
  }

  const { mark, stone, isLabelled, fillOf }: Props = $props();

  const INKS = { black: '#fff', white: '#1c1a16' };
  const OUTLINES = {
    circle: 'M-.26 0a.26.26 0 1 0 .52 0a.26.26 0 1 0-.52 0',
    square: 'M-.22-.22h.44v.44h-.44z',
    triangle: 'M0-.29l.26.45h-.52z',
    cross: 'M-.21-.21l.42.42m0-.42l-.42.42',
  };
  const ink = $derived(stone ? INKS[stone] : 'var(--board-text)');
</script>

{#if mark.kind === 'ghost'}
  <circle
    class="ghost {mark.colour}"
    r={mark.text ? 0.41 : 0.465}
    fill={fillOf(mark.colour)}
    opacity={mark.text ? 0.94 : 0.55}
  />
  {#if mark.text}<Caption text={mark.text} colour={INKS[mark.colour]} />{/if}
{:else if mark.kind === 'label'}
  {#if !stone}<circle class="clearing" r="0.36" />{/if}
  <Caption text={mark.text} colour={ink} />
{:else if mark.kind === 'shape'}
  {#if !stone}<circle class="clearing" r="0.4" />{/if}
  <path class="shape" d={OUTLINES[mark.shape]} style:stroke={ink} />
{:else if mark.kind === 'arrow'}
  {const [from, to] = $derived([mark.point, mark.to].map(coordinatesOf))}
  {const [across, down] = $derived([to.column - from.column, from.row - to.row])}
  <path
    class="arrow"
    d="M.3-.06H{Math.hypot(across, down) - 0.5}v-.17l.42.23-.42.23v-.17H.3z"
    transform="rotate({(Math.atan2(down, across) * 180) / Math.PI})"
  />
{:else if mark.kind === 'tag'}
  <g transform={stone && 'translate(.36 -.38) scale(.78)'}><TagDrawing {...mark} /></g>
{:else if mark.kind === 'score'}
  <path class="score" d="M-.4-.3h.8v.6h-.8z" style:--strength="{100 * mark.strength}%" />
  <Caption text={mark.text} colour={mark.strength < 0.5 ? ink : INKS.white} />
{:else if mark.kind === 'forbidden'}
  <path class="forbidden" d="M-.2-.2l.4.4m0-.4l-.4.4" />
{:else if mark.kind === 'threat'}
  <path class="threat" d="M0-.27L.27 0 0 .27-.27 0z" />
{:else if mark.kind === 'hint'}
  <circle class="halo" r="0.5" />
  <circle class="hint" r="0.5" />
{:else}
  <circle
    r={isLabelled ? 0.39 : 0.17}
    fill="none"
    stroke={ink}
    stroke-width={isLabelled ? 0.05 : 0.075}
  />
{/if}

<style>
  .ghost {
    stroke: var(--black-rim);
    stroke-width: 0.04;
  }
  .ghost.white {
    stroke: var(--white-rim);
  }
  .clearing {
    fill: var(--board);
  }
  .shape {
    fill: none;
    stroke-width: 0.07;
    stroke-linejoin: round;
  }
  .arrow {
    fill: var(--mark-threat);
    stroke: var(--board);
    stroke-width: 0.06;
    paint-order: stroke;
  }
  .score {
    fill: color-mix(in srgb, #7cc4f7 var(--strength), var(--board));
  }
  .forbidden {
    stroke: var(--mark-foul);
    stroke-width: 0.11;
    stroke-linecap: round;
  }
  .threat {
    fill: var(--mark-threat);
    stroke: var(--board);
    stroke-width: 0.05;
  }
  .halo {
    fill: none;
    stroke: var(--board);
    stroke-width: 0.2;
  }
  .hint {
    fill: var(--mark-good);
    fill-opacity: 0.16;
    stroke: var(--mark-good);
    stroke-width: 0.12;
  }
</style>
