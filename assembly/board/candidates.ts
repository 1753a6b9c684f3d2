import { LocalArray } from '../memory';
import { emptyInRow } from './empty-cells';
import { GRID, xOf, yOf } from './grid';
import { MAX_PLY } from './ply';

/** For each ply, a word for each row with the cells that lie near a stone. */
const nearStones = changetype<LocalArray<i32>>(memory.data(4 * GRID * (MAX_PLY + 1), 64));

export function clearCandidates(): void {
  nearStones.clear(GRID);
}

/** Marks a square of radius two, and the third cell along each line. */
export function addCandidatesAround(cell: i32, ply: i32): void {
  const row = ply * GRID + yOf(cell);
  const shift = xOf(cell) - 3;
  nearStones[row - 3] |= 0b1001001 << shift;
  nearStones[row - 2] |= 0b0111110 << shift;
  nearStones[row - 1] |= 0b0111110 << shift;
  nearStones[row] |= 0b1111111 << shift;
  nearStones[row + 1] |= 0b0111110 << shift;
  nearStones[row + 2] |= 0b0111110 << shift;
  nearStones[row + 3] |= 0b1001001 << shift;
}

export function copyCandidatesForward(ply: i32): void {
  const from = nearStones.address(ply * GRID);
  const to = from + 4 * GRID;
  // A loop beats `memory.copy`, which leaves compiled code for so few bytes.
  if (ASC_FEATURE_SIMD) {
    for (let at = 0; at < 4 * GRID; at += 16) v128.store(to + at, v128.load(from + at));
  } else {
    for (let at = 0; at < 4 * GRID; at += 4) store<i32>(to + at, load<i32>(from + at));
  }
}

export function candidatesInRow(y: i32, ply: i32): i32 {
  return nearStones[ply * GRID + y] & emptyInRow(y);
}
