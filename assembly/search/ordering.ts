import { cellAt, CELLS, GRID, xOf, yOf } from '../board/grid';
import { earlierMove } from '../board/position';
import { scorePolicy } from '../evaluation/evaluate';
import { SharedArray } from '../memory';
import { MoveList } from '../moves/move-list';
import { certaintyOf } from './certainty';
import { firstReply, HISTORY_LIMIT, historyAsReply, historyOf } from './history';
import * as tuned from './parameters';

/** By the difference of two cells: how near they are, in 8ths. Every thread writes the same here. */
const nearness = changetype<SharedArray<u8>>(memory.data(CELLS));
const MIDDLE = cellAt(GRID / 2, GRID / 2);

for (let cell = 0; cell < CELLS; cell++) {
  const distance = max(abs(xOf(cell) - GRID / 2), abs(yOf(cell) - GRID / 2));
  nearness[(cell - MIDDLE) & (CELLS - 1)] = max(0, 10 - (3 * distance + 1) / 2);
}

/** The network does not know the order of the stones, but a fight mostly goes on where it was. */
function bonusForNearness(cell: i32, earlier: i32, weight: i32): i32 {
  return (nearness[(cell - earlier) & (CELLS - 1)] * weight) >> 3;
}

/**
 * Scores each move by the policy and the history. Returns the score that a certain move would
 * have: a move's surprise, minus the logarithm of its probability, is how far it falls below that.
 */
export function orderMoves(list: MoveList): i32 {
  scorePolicy(list);
  const replies = firstReply();
  const last = earlierMove(1);
  const own = earlierMove(2);
  const nearLast = last ? tuned.nearLastBonus : 0;
  const nearOwn = own ? tuned.nearOwnBonus : 0;
  for (let index = 0, length = list.length; index < length; index++) {
    const cell = list.cellAt(index);
    const asReply = historyAsReply(replies, cell) * tuned.counterMoveBonus;
    let bonus = (historyOf(cell) * tuned.historyWeight + asReply) >> ctz(HISTORY_LIMIT);
    bonus += bonusForNearness(cell, last, nearLast) + bonusForNearness(cell, own, nearOwn);
    list.set(index, cell, list.scoreAt(index) + bonus);
  }
  return certaintyOf(list);
}
