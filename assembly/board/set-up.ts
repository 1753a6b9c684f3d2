import { cellClasses, cellThreats, clearStack, stackedStone } from './board';
import { emptyInRow, markAllCellsFull, toggleEmpty } from './empty-cells';
import { cellAt, MARGIN } from './grid';
import { buildImpactTable } from './impact';
import { buildLineTable, classesOfKey } from './line-table';
import { addToLines, clearLines, keyAt } from './lines';
import { buildThreatTable, Threat, threatsOfClasses } from './threat';
import { clearThreatSets, refileCell } from './threat-sets';

export let size = 0;

export function buildRuleTables(): void {
  buildLineTable();
  buildThreatTable();
  buildImpactTable();
}

/** Begins a set-up, which `addStone` continues and `classifyCells` ends. */
export function clearBoard(newSize: i32): void {
  size = newSize;
  clearLines(size);
  clearStack();
  markAllCellsFull();
  for (let y = MARGIN; y < MARGIN + size; y++) {
    for (let x = MARGIN; x < MARGIN + size; x++) toggleEmpty(cellAt(x, y));
  }
}

export function addStone(cell: i32, colour: i32): void {
  toggleEmpty(cell);
  // The stack is empty, and nothing will read this copy.
  addToLines(cell, colour, stackedStone(0).spans);
}

function classesAlong(cell: i32, direction: i32): i32 {
  return classesOfKey(keyAt(cell, direction)) << (direction << 3);
}

export function classifyCells(): void {
  clearThreatSets();
  for (let y = MARGIN; y < MARGIN + size; y++) {
    for (let row = emptyInRow(y); row; row &= row - 1) {
      const cell = cellAt(ctz(row), y);
      const straight = classesAlong(cell, 0) | classesAlong(cell, 1);
      cellClasses[cell] = straight | classesAlong(cell, 2) | classesAlong(cell, 3);
      cellThreats[cell] = threatsOfClasses(cellClasses[cell]);
      refileCell(cell, Threat.None, cellThreats[cell]);
    }
  }
}
