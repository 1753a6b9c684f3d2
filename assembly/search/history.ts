import { fadedSum } from '../arithmetic';
import { CELLS } from '../board/grid';
import { earlierMove, toMove } from '../board/position';
import { LocalArray } from '../memory';
import { historyBonusPerPly } from './parameters';
import { PLY } from './score';

/** A move that refuted one line often refutes its neighbours, which the policy cannot know. */
export const HISTORY_LIMIT = 1024;

const successes = changetype<LocalArray<i16>>(memory.data(2 * 2 * CELLS));
const counterMoves = changetype<LocalArray<u16>>(memory.data(2 * 2 * CELLS));

export function clearHistory(): void {
  successes.clear(2 * CELLS);
  counterMoves.clear(2 * CELLS);
}

export function historyOf(cell: i32): i32 {
  return successes[toMove * CELLS + cell];
}

function adjustHistory(cell: i32, bonus: i32): void {
  successes[toMove * CELLS + cell] = fadedSum(historyOf(cell), bonus, HISTORY_LIMIT);
}

export function counterMove(): i32 {
  return counterMoves[toMove * CELLS + earlierMove(1)];
}

function bonusAt(depth: i32): i32 {
  return min(HISTORY_LIMIT / 2, (historyBonusPerPly * (depth + PLY)) / PLY);
}

/** For a move that beat beta. */
export function rewardMove(cell: i32, depth: i32): void {
  adjustHistory(cell, bonusAt(depth));
  counterMoves[toMove * CELLS + earlierMove(1)] = cell;
}

/** For a move that was expected to beat beta and did not. */
export function punishMove(cell: i32, depth: i32): void {
  adjustHistory(cell, -bonusAt(depth) / 2);
}
