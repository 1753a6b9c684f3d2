import { LocalArray } from '../memory';
import { GRID, xOf, yOf } from './grid';
import { REACH } from './line-key';

const COLUMNS = GRID;
const RISING = 3 * GRID;
const FALLING = 4 * GRID;
const LINES = 6 * GRID;

/** A word for each row, column and diagonal, with a bit for each empty cell of the board. */
const lines = changetype<LocalArray<i32>>(memory.data(4 * LINES));

/** Set by `findEmptyNeighbours`: eight bits for each direction, for steps -4 to -1 and 1 to 4. */
export let nearNeighbours = 0;

/** Set by `findEmptyNeighbours`: two bits for each direction, for steps -5 and 5. */
export let farNeighbours = 0;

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

function nearBits(window: i32): i32 {
  return ((window >> 1) & 0x0f) | ((window >> 2) & 0xf0);
}

function farBits(window: i32): i32 {
  return (window & 1) | ((window >> 9) & 2);
}

/** One mask for all four lines lets the caller loop without a hard-to-predict test per cell. */
export function findEmptyNeighbours(cell: i32): void {
  const x = xOf(cell);
  const y = yOf(cell);
  const row = lines[y] >> (x - REACH);
  const column = lines[COLUMNS + x] >> (y - REACH);
  const rising = lines[RISING + x - y] >> (x - REACH);
  const falling = lines[FALLING + x + y] >> (x - REACH);
  nearNeighbours =
    nearBits(row) | (nearBits(column) << 8) | (nearBits(rising) << 16) | (nearBits(falling) << 24);
  farNeighbours =
    farBits(row) | (farBits(column) << 2) | (farBits(rising) << 4) | (farBits(falling) << 6);
}
