import { lineKeys } from '../board/board';
import { emptyInRow } from '../board/empty-cells';
import { cellAt, CELLS, DIRECTIONS, GRID, MAX_POINTS } from '../board/grid';
import { patternAt, patternOfKey } from '../board/line-table';
import { lineOf } from '../board/neighbours';
import { CHANNELS } from '../evaluation/network-layout';
import { LocalArray } from '../memory';
import { batchRow, TO_ROW_GRADIENT } from './batch';
import { floatAt, keepPositive, setFloat, whereActive, zero } from './floats';
import { MOVE_LOGITS } from './loss';

/** The network's first stage, forwards and backwards: from the rows to each cell and their sum. */
const CELL_BYTES = 4 * CHANNELS;

/** Cells with no stone in sight are always zero. They all point at the first, unwritten run. */
const ACTIVATIONS = memory.data(CELL_BYTES * (1 + MAX_POINTS), 64);
const placeOfCell = changetype<LocalArray<u16>>(memory.data(2 * CELLS));
const cellInPlace = changetype<LocalArray<u16>>(memory.data(2 * (1 + MAX_POINTS)));
let places = 0;

export function activationsOf(cell: i32): usize {
  return ACTIVATIONS + placeOfCell[cell] * CELL_BYTES;
}

function seesNoStone(cell: i32): bool {
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if (!patternAt(patternOfKey(lineKeys[lineOf(cell, direction)])).isBare) return false;
  }
  return true;
}

function rowOf(cell: i32, direction: i32): usize {
  return batchRow(lineKeys[lineOf(cell, direction)]);
}

function addVector(address: usize, vector: v128): void {
  v128.store(address, f32x4.add(v128.load(address), vector));
}

function activate(cell: i32, sums: usize): void {
  const row0 = rowOf(cell, 0);
  const row1 = rowOf(cell, 1);
  const row2 = rowOf(cell, 2);
  const row3 = rowOf(cell, 3);
  const activations = activationsOf(cell);
  for (let at = 0; at < CELL_BYTES; at += 16) {
    const straight = f32x4.add(v128.load(row0 + at), v128.load(row1 + at));
    const diagonal = f32x4.add(v128.load(row2 + at), v128.load(row3 + at));
    const activation = keepPositive(f32x4.add(straight, diagonal));
    v128.store(activations + at, activation);
    addVector(sums + at, activation);
  }
}

export function sumCells(sums: usize): void {
  zero(sums, CHANNELS);
  places = 0;
  for (let y = 0; y < GRID; y++) {
    for (let row = emptyInRow(y); row; row &= row - 1) {
      const cell = cellAt(ctz(row), y);
      setFloat(MOVE_LOGITS, cell, 0);
      placeOfCell[cell] = seesNoStone(cell) ? 0 : ++places;
      cellInPlace[placeOfCell[cell]] = cell;
      if (placeOfCell[cell]) activate(cell, sums);
    }
  }
}

/** A cell's gradient comes from the sums, and from its logit as a move. */
export function propagateToRows(sumsGradient: usize, policyVector: usize): void {
  for (let place = 1; place <= places; place++) {
    const cell = cellInPlace[place];
    const row0 = rowOf(cell, 0) + TO_ROW_GRADIENT;
    const row1 = rowOf(cell, 1) + TO_ROW_GRADIENT;
    const row2 = rowOf(cell, 2) + TO_ROW_GRADIENT;
    const row3 = rowOf(cell, 3) + TO_ROW_GRADIENT;
    const activations = activationsOf(cell);
    const logitGradient = f32x4.splat(floatAt(MOVE_LOGITS, cell));
    for (let at = 0; at < CELL_BYTES; at += 16) {
      const asMove = f32x4.mul(logitGradient, v128.load(policyVector + at));
      const total = f32x4.add(asMove, v128.load(sumsGradient + at));
      const gradient = whereActive(total, v128.load(activations + at));
      addVector(row0 + at, gradient);
      addVector(row1 + at, gradient);
      addVector(row2 + at, gradient);
      addVector(row3 + at, gradient);
    }
  }
}
