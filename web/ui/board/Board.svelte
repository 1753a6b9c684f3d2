<!--
  @component
  A board that knows no rules: it shows stones and marks, and reports the point that is chosen by
  mouse, touch, keyboard or screen reader. It fills the width that it is given. Without `onchoose`
  it is a picture.
-->
<script lang="ts">
  import { allPoints, centreOf, isOnBoard, pointAt, type Point } from '../../../lib/rules/point.ts';
  import type { Colour } from '../../../lib/rules/position.ts';
  import BoardDrawing, { marginOf } from './BoardDrawing.svelte';
  import { pointAfterKey } from './geometry.ts';
  import type { Mark, Picture } from './marks.ts';
  import { t } from './messages.ts';

  interface Props extends Picture {
    /** The colour of the stone previewed under the pointer. Without it nothing is previewed. */
    toPlay?: Colour;
    /** The points that may be played; every empty one by default. */
    playable?: ReadonlySet<Point>;
    /** Whether a point is in the area that play is confined to. The rest is dimmed. */
    isInZone?: (point: Point) => boolean;
    /** Whether a first tap only aims. `auto` asks for that of a finger on small cells. */
    confirm?: 'auto' | 'always' | 'never';
    /** The board's name for a screen reader. */
    label?: string;
    /** Also called for a point that is not playable, so that the caller can say why. */
    onchoose?: (point: Point) => void;
    /** The point that awaits its second tap, whenever that changes. */
    onaim?: (point: Point | undefined) => void;
  }

  const {
    size,
    stones,
    marks = [],
    lines = [],
    toPlay,
    playable,
    isInZone = () => true,
    confirm = 'auto',
    coordinates = true,
    label,
    onchoose,
    onaim,
  }: Props = $props();

  /** Below this width in pixels, a fingertip covers more than one cell. */
  const FINGER_PX = 40;

  const id = $props.id();
  let grid = $state<HTMLElement>();
  let hovered = $state<Point>();
  let focused = $state<Point>();
  let aimed = $state.raw<{ point: Point; stones: Props['stones'] }>();
  let pointerType = '';

  const margin = $derived(marginOf(size, coordinates));
  const rows = $derived(
    Array.from({ length: size }, (_, y) =>
      Array.from({ length: size }, (_, column) => pointAt(column, size - 1 - y)),
    ),
  );
  const cursor = $derived(isOnBoard(focused, size) ? focused : centreOf(size));
  const aim = $derived(aimed?.stones === stones && canPlay(aimed.point) ? aimed.point : undefined);
  const preview = $derived.by((): Mark[] => {
    const point = aim ?? hovered;
    return point && toPlay && canPlay(point) ? [{ kind: 'ghost', point, colour: toPlay }] : [];
  });
  const shaded = $derived(allPoints(size).filter((point) => !isInZone(point)));

  $effect(() => onaim?.(aim));

  function canPlay(point: Point): boolean {
    return playable ? playable.has(point) : !stones.has(point);
  }

  function describe(point: Point): string {
    const colour = stones.get(point);
    const notes = marks.filter((mark) => mark.point === point).map((mark) => mark.description);
    return [point, colour ? t.stone[colour] : t.empty, ...notes, point === aim && t.aimed]
      .filter(Boolean)
      .join(', ');
  }

  function choose(point: Point): void {
    aimed = undefined;
    onchoose?.(point);
  }

  function tap(point: Point, cell: HTMLElement): void {
    const cramped = pointerType === 'touch' && cell.offsetWidth < FINGER_PX;
    const aimFirst = confirm === 'always' || (confirm === 'auto' && cramped);
    pointerType = '';
    if (aimFirst && aim !== point && canPlay(point)) aimed = { point, stones };
    else choose(point);
  }

  function press(point: Point, event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const next = pointAfterKey(point, event.key, size);
    if (next) grid?.querySelector<HTMLElement>(`[data-point="${next}"]`)?.focus();
    else if (event.key === 'Escape' && aim) aimed = undefined;
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (!event.repeat) choose(point);
    event.preventDefault();
  }
</script>

<div
  class="board"
  role={onchoose ? undefined : 'img'}
  aria-label={onchoose ? undefined : (label ?? t.board(size))}
>
  <BoardDrawing
    {size}
    {stones}
    marks={[...preview, ...marks]}
    {lines}
    {shaded}
    {aim}
    {coordinates}
  />
  {#if onchoose}
    <div
      bind:this={grid}
      role="grid"
      aria-label={label ?? t.board(size)}
      aria-describedby="{id}-keys"
      style:inset="{(100 * (margin - 0.5)) / (size - 1 + 2 * margin)}%"
    >
      {#each rows as row, y (y)}
        <div role="row">
          {#each row as point (point)}
            <div
              role="gridcell"
              class={{ playable: toPlay && canPlay(point) }}
              data-point={point}
              data-repeats={point === aim || undefined}
              data-stone={stones.get(point)}
              tabindex={point === cursor ? 0 : -1}
              aria-label={describe(point)}
              onfocus={() => (focused = point)}
              onpointerdown={(event) => (pointerType = event.pointerType)}
              onpointerenter={(event) =>
                (hovered = event.pointerType === 'touch' ? undefined : point)}
              onpointerleave={() => (hovered = undefined)}
              onclick={(event) => tap(point, event.currentTarget)}
              onkeydown={(event) => press(point, event)}
            ></div>
          {/each}
        </div>
      {/each}
    </div>
    <p id="{id}-keys" hidden>{t.keys}</p>
  {/if}
</div>

<style>
  .board {
    position: relative;
  }
  [role='grid'] {
    position: absolute;
    display: flex;
    flex-direction: column;
    touch-action: manipulation;
    user-select: none;
  }
  [role='row'] {
    display: flex;
    flex: 1;
  }
  [role='gridcell'] {
    flex: 1;
  }
  .playable {
    cursor: pointer;
  }
  [role='gridcell']:focus-visible {
    border-radius: 22%;
    outline: 3px solid #0b4f9e;
    outline-offset: 0;
    box-shadow: inset 0 0 0 1.5px #fff;
  }
</style>
