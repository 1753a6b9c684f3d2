import { LocalArray } from '../memory';
import { cellClasses, cellThreats, clearStack, lineKeys } from './board';
import { emptyInRow, markAllCellsFull, toggleEmpty } from './empty-cells';
import { cellAt, CELLS, DIRECTIONS, MARGIN } from './grid';
import { emptySide, lineKey, REACH } from './line-key';
import { classesOfKey } from './line-table';
import {
  buildNeighbours,
  FIRST_FAR_NEIGHBOUR,
  keyChangeOfNeighbour,
  lineOf,
  lineOfNeighbour,
  NEIGHBOURS,
} from './neighbours';
import { fifthCellMatters } from './rule';
import { Threat, threatsOfClasses } from './threat';
import { clearThreatSets, refileCell } from './threat-sets';

export let size = 0;

/** The keys of the empty board, which training would otherwise work out for every position. */
const emptyBoardKeys = changetype<LocalArray<i32>>(memory.data(4 * CELLS * DIRECTIONS));

function emptyLineKey(roomBefore: i32, roomAfter: i32): i32 {
  return lineKey(emptySide(min(roomBefore, REACH)), emptySide(min(roomAfter, REACH)));
}

function resize(newSize: i32): void {
  size = newSize;
  buildNeighbours();
  for (let below = 0; below < size; below++) {
    for (let left = 0; left < size; left++) {
      const above = size - 1 - below;
      const right = size - 1 - left;
      const line = lineOf(cellAt(MARGIN + left, MARGIN + below), 0);
      emptyBoardKeys[line] = emptyLineKey(left, right);
      emptyBoardKeys[line + 1] = emptyLineKey(below, above);
      emptyBoardKeys[line + 2] = emptyLineKey(min(left, below), min(right, above));
      emptyBoardKeys[line + 3] = emptyLineKey(min(left, above), min(right, below));
    }
  }
}

/** Begins a set-up, which `addStone` continues and `classifyCells` ends. */
export function clearBoard(newSize: i32): void {
  if (newSize != size) resize(newSize);
  memory.copy(lineKeys.address(0), emptyBoardKeys.address(0), 4 * CELLS * DIRECTIONS);
  clearStack();
  markAllCellsFull();
  for (let y = MARGIN; y < MARGIN + size; y++) {
    for (let x = MARGIN; x < MARGIN + size; x++) toggleEmpty(cellAt(x, y));
  }
}

export function addStone(cell: i32, colour: i32): void {
  toggleEmpty(cell);
  const neighbours = fifthCellMatters() ? NEIGHBOURS : FIRST_FAR_NEIGHBOUR;
  for (let neighbour = 0; neighbour < neighbours; neighbour++) {
    lineKeys[lineOfNeighbour(cell, neighbour)] += keyChangeOfNeighbour(neighbour, colour);
  }
}

export function classifyCells(): void {
  clearThreatSets();
  for (let y = MARGIN; y < MARGIN + size; y++) {
    for (let row = emptyInRow(y); row; row &= row - 1) {
      const cell = cellAt(ctz(row), y);
      let classes = 0;
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        classes |= classesOfKey(lineKeys[lineOf(cell, direction)]) << (direction << 3);
      }
      cellClasses[cell] = classes;
      cellThreats[cell] = threatsOfClasses(classes);
      refileCell(cell, Threat.None, cellThreats[cell]);
    }
  }
}
