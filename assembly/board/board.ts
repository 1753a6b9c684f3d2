import { local, LocalArray } from '../memory';
import { farNeighbours, findEmptyNeighbours, nearNeighbours, toggleEmpty } from './empty-cells';
import { CELLS, DIRECTIONS, MAX_POINTS } from './grid';
import { LineClass } from './line-class';
import { classesOfKey, classFor } from './line-table';
import {
  cellOfLine,
  directionOfLine,
  FIRST_FAR_NEIGHBOUR,
  keyChangeOfNeighbour,
  keyOfStone,
  lineOf,
  lineOfNeighbour,
  NEIGHBOURS,
} from './neighbours';
import { fifthCellMatters } from './rule';
import { Threat, threatFor, threatsOfClasses } from './threat';
import { refileCell } from './threat-sets';

/**
 * What each empty cell offers, kept up to date as stones are put down and lifted. A cell under a
 * stone keeps its last values, which are right again by the time that stone is lifted.
 */
export const lineKeys = changetype<LocalArray<i32>>(memory.data(4 * CELLS * DIRECTIONS, 64));
export const cellClasses = changetype<LocalArray<i32>>(memory.data(4 * CELLS, 64));
export const cellThreats = changetype<LocalArray<u8>>(memory.data(CELLS, 64));

/** One line of one cell that a stone changed. Undo and the evaluation both replay these. */
@unmanaged
class Change {
  line: u16;
  oldThreats: u16;
  oldClasses: i32;
  oldKey: i32;
  newKey: i32;
}

const CHANGE_BYTES = 16;
const CHANGES = memory.data(CHANGE_BYTES * NEIGHBOURS * MAX_POINTS, 64);

/** The stones put down since the set-up, and where each one's changes start. */
export const stackedCells = changetype<LocalArray<u16>>(memory.data(2 * MAX_POINTS));
export const firstChange = changetype<LocalArray<i32>>(memory.data(4 * (MAX_POINTS + 1)));
export let stackedStones = 0;

export function clearStack(): void {
  stackedStones = 0;
}

export function changeAt(index: i32): Change {
  return changetype<Change>(local(CHANGES + index * CHANGE_BYTES));
}

export function threatAt(cell: i32, colour: i32): Threat {
  return threatFor(cellThreats[cell], colour);
}

export function lineClassAt(cell: i32, direction: i32, colour: i32): LineClass {
  return classFor(cellClasses[cell] >> (direction << 3), colour);
}

function withLine(classes: i32, direction: i32, key: i32): i32 {
  const shift = direction << 3;
  return (classes & ~(0xff << shift)) | (classesOfKey(key) << shift);
}

/** The classes that `cell` would have with a stone on the empty cell `steps` along one line. */
export function classesWithStone(cell: i32, direction: i32, steps: i32, colour: i32): i32 {
  const key = lineKeys[lineOf(cell, direction)] + keyOfStone(steps, colour);
  return withLine(cellClasses[cell], direction, key);
}

function setThreats(cell: i32, before: i32, after: i32): void {
  if (before == after) return;
  cellThreats[cell] = after;
  refileCell(cell, before, after);
}

/** Updates the neighbours in `mask`, logging from change `next`. Returns the next free change. */
function updateNeighbours(stone: i32, colour: i32, mask: i32, first: i32, next: i32): i32 {
  for (; mask; mask &= mask - 1) {
    const neighbour = first + ctz(mask);
    const line = lineOfNeighbour(stone, neighbour);
    const cell = cellOfLine(line);
    const oldKey = lineKeys[line];
    const oldClasses = cellClasses[cell];
    const oldThreats = cellThreats[cell];
    const key = oldKey + keyChangeOfNeighbour(neighbour, colour);
    const classes = withLine(oldClasses, directionOfLine(line), key);

    const change = changeAt(next++);
    change.line = <u16>line;
    change.oldThreats = <u16>oldThreats;
    change.oldClasses = oldClasses;
    change.oldKey = oldKey;
    change.newKey = key;

    lineKeys[line] = key;
    cellClasses[cell] = classes;
    setThreats(cell, oldThreats, threatsOfClasses(classes));
  }
  return next;
}

export function putStone(cell: i32, colour: i32): void {
  toggleEmpty(cell);
  refileCell(cell, cellThreats[cell], Threat.None);
  findEmptyNeighbours(cell);
  let next = updateNeighbours(cell, colour, nearNeighbours, 0, firstChange[stackedStones]);
  if (fifthCellMatters()) {
    next = updateNeighbours(cell, colour, farNeighbours, FIRST_FAR_NEIGHBOUR, next);
  }
  stackedCells[stackedStones++] = cell;
  firstChange[stackedStones] = next;
}

/** Lifts the stone that was put down last. */
export function liftStone(): void {
  const end = firstChange[stackedStones--];
  for (let index = firstChange[stackedStones]; index < end; index++) {
    const change = changeAt(index);
    const line = <i32>change.line;
    const cell = cellOfLine(line);
    lineKeys[line] = change.oldKey;
    cellClasses[cell] = change.oldClasses;
    setThreats(cell, cellThreats[cell], change.oldThreats);
  }
  const stone = stackedCells[stackedStones];
  refileCell(stone, Threat.None, cellThreats[stone]);
  toggleEmpty(stone);
}
