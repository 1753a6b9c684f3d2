import { emptyInRow } from '../board/empty-cells';
import { cellAt, GRID, MARGIN, MAX_POINTS } from '../board/grid';
import { REACH } from '../board/line-key';
import { size } from '../board/set-up';
import { LocalArray } from '../memory';

/** The empty cells that see a stone. The channels of all others are zero. */
export const seeingCells = changetype<LocalArray<u16>>(memory.data(2 * MAX_POINTS));
export let seeingCount = 0;

/** The points at or next to those. The filtered channels of all others are zero. */
export const nearPoints = changetype<LocalArray<u16>>(memory.data(2 * MAX_POINTS));
export let nearCount = 0;

const seeingRows = changetype<LocalArray<i32>>(memory.data(4 * GRID));

function wholeRow(): i32 {
  return ((1 << size) - 1) << MARGIN;
}

function markLinesOfStones(): void {
  seeingRows.clear(GRID);
  for (let y = MARGIN; y < MARGIN + size; y++) {
    const stones = wholeRow() & ~emptyInRow(y);
    for (let steps = 1; steps < REACH; steps++) {
      const aside = (stones << steps) | (stones >> steps);
      seeingRows[y] |= aside;
      seeingRows[y - steps] |= aside | stones;
      seeingRows[y + steps] |= aside | stones;
    }
  }
  for (let y = 0; y < GRID; y++) seeingRows[y] &= emptyInRow(y);
}

export function listPlaces(): void {
  markLinesOfStones();
  seeingCount = nearCount = 0;
  for (let y = MARGIN; y < MARGIN + size; y++) {
    for (let row = seeingRows[y]; row; row &= row - 1)
      seeingCells[seeingCount++] = cellAt(ctz(row), y);
    const band = seeingRows[y - 1] | seeingRows[y] | seeingRows[y + 1];
    for (let row = (band | (band << 1) | (band >> 1)) & wholeRow(); row; row &= row - 1) {
      nearPoints[nearCount++] = cellAt(ctz(row), y);
    }
  }
}
