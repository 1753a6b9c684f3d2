/**
 * A cell is an index into a 32×32 grid. The board sits five cells in from the corner, so that
 * looking five cells along any line never leaves the grid. Cell 0 is never on the board.
 */
export const GRID = 32;
export const CELLS = GRID * GRID;
export const MARGIN = 5;
const MAX_SIZE = GRID - 2 * MARGIN;
export const MAX_POINTS = MAX_SIZE * MAX_SIZE;
export const NO_CELL = 0;

export const BLACK = 0;
export const WHITE = 1;

/** Along a row, up a column, up a rising diagonal and down a falling one. */
export const DIRECTIONS = 4;

export function opponent(colour: i32): i32 {
  return colour ^ 1;
}

export function cellAt(x: i32, y: i32): i32 {
  return (y << 5) | x;
}

export function xOf(cell: i32): i32 {
  return cell & (GRID - 1);
}

export function yOf(cell: i32): i32 {
  return cell >> 5;
}

export function stepAlong(direction: i32): i32 {
  if (direction == 0) return 1;
  if (direction == 1) return GRID;
  return direction == 2 ? GRID + 1 : 1 - GRID;
}

/** The direction of the line through two different cells, or -1 if they share none. */
export function directionBetween(from: i32, to: i32): i32 {
  const across = xOf(to) - xOf(from);
  const up = yOf(to) - yOf(from);
  if (up == 0) return 0;
  if (across == 0) return 1;
  if (across == up) return 2;
  return across == -up ? 3 : -1;
}

/** The signed number of steps from one cell to another along their common line. */
export function stepsBetween(from: i32, to: i32, direction: i32): i32 {
  return direction == 1 ? yOf(to) - yOf(from) : xOf(to) - xOf(from);
}
