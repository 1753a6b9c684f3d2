import { scorePolicy } from '../evaluation/evaluate';
import { BIT } from '../evaluation/units';
import { counterMoveBonus, historyWeight, winnerBonus } from './parameters';
import { counterMove, HISTORY_LIMIT, historyOf, siblingsWinner } from './history';
import { MoveList } from '../moves/move-list';

const CERTAINTY_BITS = 16;

/** 2 to the power of minus `gap`, in 16-bit fixed point, straight between whole bits. */
function likelihood(gap: u32): i32 {
  const wholeBits = min<u32>(gap / BIT, 31);
  return ((2 * BIT - (gap % BIT)) * ((1 << CERTAINTY_BITS) / (2 * BIT))) >> wholeBits;
}

/** The logarithm of a sum of likelihoods, which is at least one. */
function bitsOf(sum: i32): i32 {
  const topBit = 31 - clz(sum);
  return (topBit - CERTAINTY_BITS) * BIT + ((((sum >> 8) * BIT) >> (topBit - 8)) - BIT);
}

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
  const best = list.bestScore();
  let sum = 0;
  for (let index = 0; index < length; index++) sum += likelihood(best - list.scoreAt(index));
  return best + bitsOf(sum);
}
