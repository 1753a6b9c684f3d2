import { fadedSum } from '../arithmetic';
import { CELLS, NO_CELL } from '../board/grid';
import { MAX_PLY } from '../board/ply';
import { earlierMove, ply, toMove } from '../board/position';
import { LocalArray } from '../memory';
import { historyBonusPerPly } from './parameters';
import { PLY } from './score';

/** A move that refuted one line often refutes its neighbours, which the policy cannot know. */
export const HISTORY_LIMIT = 1024;

const successes = changetype<LocalArray<i16>>(memory.data(2 * 2 * CELLS));
const counterMoves = changetype<LocalArray<u16>>(memory.data(2 * 2 * CELLS));

/** For each ply, a move that won there after another reply to the same threat. */
const winners = changetype<LocalArray<u16>>(memory.data(2 * (MAX_PLY + 1)));

export function clearHistory(): void {
  successes.clear(2 * CELLS);
  counterMoves.clear(2 * CELLS);
  winners.clear(MAX_PLY + 1);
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

export function siblingsWinner(): i32 {
  return winners[ply];
}

export function rememberWinner(cell: i32): void {
  winners[ply] = cell;
}

export function forgetChildrensWinner(): void {
  winners[ply + 1] = NO_CELL;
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
