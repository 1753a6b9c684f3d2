import { local, LocalArray } from '../memory';
import { emptyAlong, toggleEmpty } from './empty-cells';
import { CELLS, DIRECTIONS, MAX_POINTS } from './grid';
import { impactOf } from './impact';
import { LineClass } from './line-class';
import { REACH } from './line-key';
import { classesOfKey, classFor } from './line-table';
import { addToLines, keyAt, keyChangeAt, SPAN, takeFromLines } from './lines';
import { farBits, FIRST_FAR_NEIGHBOUR, nearBits, neighbourAt, NEIGHBOURS } from './neighbours';
import { fifthCellMatters } from './rule';
import { Threat, threatFor, threatsOfClasses } from './threat';
import { refileCell } from './threat-sets';

/**
 * What each empty cell offers, kept up to date as stones are put down and lifted. A cell under a
 * stone keeps its last values, which are right again by the time that stone is lifted.
 */
export const cellClasses = changetype<LocalArray<i32>>(memory.data(4 * CELLS, 64));
export const cellThreats = changetype<LocalArray<u8>>(memory.data(CELLS, 64));

/** What a cell was before a stone changed it. */
@unmanaged
class Change {
  cell: u16;
  oldThreats: u16;
  oldClasses: i32;
}

const CHANGES = memory.data(offsetof<Change>() * NEIGHBOURS * MAX_POINTS, 64);
let changeCount = 0;

/** A stone that was put down since the set-up. The network catches up from these. */
@unmanaged
export class Stone {
  cell: u16;
  colour: u16;
  firstChange: i32;
  /** Its neighbours that were empty. */
  near: i32;
  far: i32;

  /** Its four spans of keys follow, as it left them. */
  @inline
  get spans(): usize {
    return changetype<usize>(this) + offsetof<Stone>();
  }

  @inline
  keyAt(placeInSpans: i32): i32 {
    return load<i32>(this.spans + 4 * placeInSpans);
  }
}

const STONE_BYTES = <i32>offsetof<Stone>() + 4 * SPAN * DIRECTIONS;
const STONES = memory.data(STONE_BYTES * MAX_POINTS, 64);
export let stackedStones = 0;

export function clearStack(): void {
  stackedStones = changeCount = 0;
}

export function stackedStone(index: i32): Stone {
  return changetype<Stone>(local(STONES + index * STONE_BYTES));
}

function changeAt(index: i32): Change {
  return changetype<Change>(local(CHANGES + index * offsetof<Change>()));
}

export function threatAt(cell: i32, colour: i32): Threat {
  return threatFor(cellThreats[cell], colour);
}

/** A class below a closed three reads as dead. */
export function lineClassAt(cell: i32, direction: i32, colour: i32): LineClass {
  return classFor(cellClasses[cell] >> (direction << 3), colour);
}

function withLine(classes: i32, direction: i32, key: i32): i32 {
  const shift = direction << 3;
  return (classes & ~(0xff << shift)) | (classesOfKey(key) << shift);
}

/** The classes that `cell` would have with a stone on the empty cell `steps` along one line. */
export function classesWithStone(cell: i32, direction: i32, steps: i32, colour: i32): i32 {
  const key = keyAt(cell, direction) + keyChangeAt(REACH - steps, colour);
  return withLine(cellClasses[cell], direction, key);
}

function setThreats(cell: i32, before: i32, after: i32): void {
  if (before == after) return;
  cellThreats[cell] = after;
  refileCell(cell, before, after);
}

/** One mask for all four lines lets this loop run without a hard-to-predict test for each cell. */
function updateNeighbours(stone: Stone, mask: i32, first: i32): void {
  const centre = <i32>stone.cell;
  let next = changeCount;
  for (; mask; mask &= mask - 1) {
    const neighbour = neighbourAt(first + ctz(mask));
    const cell = centre + neighbour.offset;
    const oldClasses = cellClasses[cell];
    const oldThreats = cellThreats[cell];
    const classes = withLine(oldClasses, neighbour.direction, stone.keyAt(neighbour.placeInSpans));

    const change = changeAt(next++);
    change.cell = <u16>cell;
    change.oldThreats = <u16>oldThreats;
    change.oldClasses = oldClasses;

    cellClasses[cell] = classes;
    setThreats(cell, oldThreats, threatsOfClasses(classes));
  }
  changeCount = next;
}

function nearMask(row: i32, column: i32, rising: i32, falling: i32): i32 {
  return (
    nearBits(row) | (nearBits(column) << 8) | (nearBits(rising) << 16) | (nearBits(falling) << 24)
  );
}

function farMask(row: i32, column: i32, rising: i32, falling: i32): i32 {
  if (!fifthCellMatters()) return 0;
  return farBits(row) | (farBits(column) << 2) | (farBits(rising) << 4) | (farBits(falling) << 6);
}

export function putStone(cell: i32, colour: i32): void {
  const row = impactOf(keyAt(cell, 0), colour);
  const column = impactOf(keyAt(cell, 1), colour);
  const rising = impactOf(keyAt(cell, 2), colour);
  const falling = impactOf(keyAt(cell, 3), colour);
  const stone = stackedStone(stackedStones++);
  stone.cell = <u16>cell;
  stone.colour = <u16>colour;
  stone.firstChange = changeCount;
  stone.near = nearMask(
    emptyAlong(cell, 0),
    emptyAlong(cell, 1),
    emptyAlong(cell, 2),
    emptyAlong(cell, 3),
  );
  stone.far = farMask(
    emptyAlong(cell, 0),
    emptyAlong(cell, 1),
    emptyAlong(cell, 2),
    emptyAlong(cell, 3),
  );
  addToLines(cell, colour, stone.spans);
  toggleEmpty(cell);
  refileCell(cell, cellThreats[cell], Threat.None);
  updateNeighbours(stone, stone.near & nearMask(row, column, rising, falling), 0);
  const far = stone.far & farMask(row, column, rising, falling);
  if (far) updateNeighbours(stone, far, FIRST_FAR_NEIGHBOUR);
}

/** Lifts the stone that was put down last. */
export function liftStone(): void {
  const stone = stackedStone(--stackedStones);
  for (let index = stone.firstChange, end = changeCount; index < end; index++) {
    const change = changeAt(index);
    const cell = <i32>change.cell;
    cellClasses[cell] = change.oldClasses;
    setThreats(cell, cellThreats[cell], change.oldThreats);
  }
  changeCount = stone.firstChange;
  takeFromLines(stone.cell, stone.colour);
  refileCell(stone.cell, Threat.None, cellThreats[stone.cell]);
  toggleEmpty(stone.cell);
}
