import { scorePolicy } from '../evaluation/evaluate';
import { counterMoveBonus, historyWeight, winnerBonus } from './parameters';
import { counterMove, HISTORY_LIMIT, historyOf, siblingsWinner } from './history';
import { MoveList } from '../moves/move-list';
import { certaintyOf } from './certainty';

/**
 * Scores each move by the policy and the history. Returns the score that a certain move would
 * have: a move's surprise, minus the logarithm of its probability, is how far it falls below that.
 */
export function orderMoves(list: MoveList): i32 {
  scorePolicy(list);
  const counter = counterMove();
  const winner = siblingsWinner();
  const length = list.length;
  for (let index = 0; index < length; index++) {
    const cell = list.cellAt(index);
    let bonus = (historyOf(cell) * historyWeight) / HISTORY_LIMIT;
    if (cell == counter) bonus += counterMoveBonus;
    if (cell == winner) bonus += winnerBonus;
    list.set(index, cell, list.scoreAt(index) + bonus);
  }
  return certaintyOf(list);
}
