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
 * Scores one or more moves by the policy and the history. Returns the score of a certain move: a
 * move's surprise, minus the logarithm of its probability, is how far it falls below that.
 */
export function orderMoves(list: MoveList): i32 {
  scorePolicy(list);
  const replies = firstReply();
  const last = earlierMove(1);
  const own = earlierMove(2);
  const nearLast = last ? tuned.nearLastBonus : 0;
  const nearOwn = own ? tuned.nearOwnBonus : 0;
  const historyWeight = tuned.historyWeight;
  const replyWeight = tuned.counterMoveBonus;
  // V8 moves constants out of a loop only if it is sure to run.
  let index = list.length;
  do {
    const cell = list.cellAt(--index);
    const history = historyOf(cell) * historyWeight + historyAsReply(replies, cell) * replyWeight;
    const near = bonusForNearness(cell, last, nearLast) + bonusForNearness(cell, own, nearOwn);
    list.raise(index, (history >> ctz(HISTORY_LIMIT)) + near);
  } while (index > 0);
  return certaintyOf(list);
}
