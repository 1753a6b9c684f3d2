import { LocalArray } from '../memory';
import { GRID, xOf, yOf } from './grid';
import { REACH } from './line-key';

const COLUMNS = GRID;
const RISING = 3 * GRID;
const FALLING = 4 * GRID;
const LINES = 6 * GRID;

/** A word for each row, column and diagonal, with a bit for each empty cell of the board. */
const lines = changetype<LocalArray<i32>>(memory.data(4 * LINES));

export function markAllCellsFull(): void {
  lines.clear(LINES);
}

export function toggleEmpty(cell: i32): void {
  const x = xOf(cell);
  const y = yOf(cell);
  lines[y] ^= 1 << x;
  lines[COLUMNS + x] ^= 1 << y;
  lines[RISING + x - y] ^= 1 << x;
  lines[FALLING + x + y] ^= 1 << x;
}

export function emptyInRow(y: i32): i32 {
  return lines[y];
}

/** False for a stone and for the wall. */
export function isEmpty(cell: i32): bool {
  return ((lines[yOf(cell)] >> xOf(cell)) & 1) != 0;
}

/** A bit for each cell of a line, from five before this one onwards. */
export function emptyAlong(cell: i32, direction: i32): i32 {
  const x = xOf(cell);
  const y = yOf(cell);
  if (direction == 0) return lines[y] >> (x - REACH);
  if (direction == 1) return lines[COLUMNS + x] >> (y - REACH);
  return lines[direction == 2 ? RISING + x - y : FALLING + x + y] >> (x - REACH);
}
