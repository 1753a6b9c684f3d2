<!-- @component One of the 26 openings, on the central 5×5 that holds them all. -->
<script lang="ts">
  import { positionAfter } from '../../../lib/rules/notation.ts';
  import type { NamedOpening } from '../../../lib/rules/opening-names.ts';
  import { coordinatesOf, pointAt } from '../../../lib/rules/point.ts';
  import { DEFAULT_SIZE } from '../../../lib/rules/position.ts';
  import BoardDrawing from '../../ui/board/BoardDrawing.svelte';
  import { numberMarks } from '../board/position-marks.ts';

  const { opening }: { opening: NamedOpening } = $props();

  const SIZE = 5;
  const INSET = (DEFAULT_SIZE - SIZE) / 2;

  const moves = $derived(
    opening.moves.map(coordinatesOf).map(({ column, row }) => pointAt(column - INSET, row - INSET)),
  );
</script>

<BoardDrawing
  size={SIZE}
  stones={positionAfter(moves, SIZE).stones}
  marks={numberMarks(moves)}
  margin={0.65}
/>
