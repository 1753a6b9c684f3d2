import { MAX_PLY } from '../board/ply';
import { ply } from '../board/position';
import { LocalArray } from '../memory';

/** For each ply, the best line found from there: its length, then its cells. */
const STRIDE = MAX_PLY + 2;
const lines = changetype<LocalArray<u16>>(memory.data(2 * STRIDE * STRIDE));

export function clearBestLine(): void {
  lines[ply * STRIDE] = 0;
}

export function bestLineLength(atPly: i32): i32 {
  return lines[atPly * STRIDE];
}

export function bestLineCell(atPly: i32, index: i32): i32 {
  return lines[atPly * STRIDE + 1 + index];
}

/** Makes the best line this move, followed by the line just found after it. */
export function extendBestLine(cell: i32): void {
  const length = bestLineLength(ply + 1);
  lines[ply * STRIDE] = length + 1;
  lines[ply * STRIDE + 1] = cell;
  for (let index = 0; index < length; index++) {
    lines[ply * STRIDE + 2 + index] = bestLineCell(ply + 1, index);
  }
}

export function endBestLineWith(cell: i32): void {
  lines[ply * STRIDE] = 1;
  lines[ply * STRIDE + 1] = cell;
}
