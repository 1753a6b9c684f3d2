import { fadedSum } from '../arithmetic';
import { CELLS } from '../board/grid';
import { earlierMove, scramble, toMove } from '../board/position';
import { LocalArray } from '../memory';
import { historyBonusPerPly } from './parameters';
import { PLY } from './score';

/** A move that refuted one line often refutes its neighbours, which the policy cannot know. */
export const HISTORY_LIMIT = 1024;

const successes = changetype<LocalArray<i16>>(memory.data(2 * 2 * CELLS));

/** The same for each move as a reply to the last one. Boards of replies overlap, at hashed places. */
const REPLY_BITS = 16;
const REPLIES = (1 << REPLY_BITS) + CELLS;
const replies = changetype<LocalArray<i16>>(memory.data(2 * REPLIES));

export function clearHistory(): void {
  successes.clear(2 * CELLS);
  replies.clear(REPLIES);
}

export function historyOf(cell: i32): i32 {
  return successes[toMove * CELLS + cell];
}

/** Where the replies to the last move lie. */
export function firstReply(): i32 {
  return scramble(2 * earlierMove(1) + toMove) >>> (32 - REPLY_BITS);
}

export function historyAsReply(first: i32, cell: i32): i32 {
  return replies[first + cell];
}

/** A pair of moves comes up less often than one, so it learns twice as fast. */
function adjustHistory(cell: i32, bonus: i32): void {
  const reply = firstReply() + cell;
  successes[toMove * CELLS + cell] = fadedSum(historyOf(cell), bonus, HISTORY_LIMIT);
  replies[reply] = fadedSum(replies[reply], 2 * bonus, HISTORY_LIMIT);
}

function bonusAt(depth: i32): i32 {
  return min(HISTORY_LIMIT / 2, (historyBonusPerPly * (depth + PLY)) / PLY);
}

/** For a move that beat beta. */
export function rewardMove(cell: i32, depth: i32): void {
  adjustHistory(cell, bonusAt(depth));
}

/** For a move that was expected to beat beta and did not, or fell far short. */
export function punishMove(cell: i32, depth: i32): void {
  adjustHistory(cell, -bonusAt(depth) / 2);
}
