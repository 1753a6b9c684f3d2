import { LocalArray } from '../memory';
import { BLACK, cellAt, GRID, NO_CELL, WHITE, xOf, yOf } from './grid';
import { Threat, threatFor, THREATS } from './threat';

const SETS = 2 * THREATS;

/** The empty cells with each threat, for each colour: a word for each row of the grid. */
const rows = changetype<LocalArray<i32>>(memory.data(4 * SETS * GRID));

/** A bit for each row that is not empty, so that most tactical questions cost one read. */
const usedRows = changetype<LocalArray<i32>>(memory.data(4 * SETS));

function setOf(colour: i32, threat: Threat): i32 {
  return colour * THREATS + threat;
}

function toggle(set: i32, cell: i32): void {
  const y = yOf(cell);
  const row = rows[set * GRID + y] ^ (1 << xOf(cell));
  rows[set * GRID + y] = row;
  usedRows[set] = (usedRows[set] & ~(1 << y)) | (i32(row != 0) << y);
}

export function clearThreatSets(): void {
  rows.clear(SETS * GRID);
  usedRows.clear(SETS);
}

/** Moves a cell between sets. The sets of `Threat.None` are written to save a branch, never read. */
export function refileCell(cell: i32, before: i32, after: i32): void {
  if ((before ^ after) & 0x0f) {
    toggle(setOf(BLACK, threatFor(before, BLACK)), cell);
    toggle(setOf(BLACK, threatFor(after, BLACK)), cell);
  }
  if ((before ^ after) & 0xf0) {
    toggle(setOf(WHITE, threatFor(before, WHITE)), cell);
    toggle(setOf(WHITE, threatFor(after, WHITE)), cell);
  }
}

export function canMake(colour: i32, threat: Threat): bool {
  return usedRows[setOf(colour, threat)] != 0;
}

export function canMakeAnyFour(colour: i32): bool {
  const set = setOf(colour, Threat.Four);
  const closed = usedRows[set] | usedRows[set + 1] | usedRows[set + 2];
  return (closed | usedRows[setOf(colour, Threat.UnstoppableFour)]) != 0;
}

function firstCellInRows(set: i32, among: i32): i32 {
  if (among == 0) return NO_CELL;
  const y = ctz(among);
  return cellAt(ctz(rows[set * GRID + y]), y);
}

/** The lowest cell where `colour` makes exactly this threat, or `NO_CELL`. */
export function firstCell(colour: i32, threat: Threat): i32 {
  const set = setOf(colour, threat);
  return firstCellInRows(set, usedRows[set]);
}

export function nextCell(colour: i32, threat: Threat, after: i32): i32 {
  const set = setOf(colour, threat);
  const y = yOf(after);
  const restOfRow = rows[set * GRID + y] & (-2 << xOf(after));
  return restOfRow ? cellAt(ctz(restOfRow), y) : firstCellInRows(set, usedRows[set] & (-2 << y));
}
