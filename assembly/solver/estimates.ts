import { BIT } from '../evaluation/units';

/**
 * The network's guesses at how much work a proof or a refutation will take. They decide only the
 * order of the search, never its answer.
 */

/** The attacker's score at which a proof and a refutation are expected to be equally hard. */
const EVEN_SCORE = 500;
/** This much score halves the one and doubles the other. */
const SCORE_PER_BIT = 200;
const EVEN_WORK_BITS = 6;
const MOST_WORK_BITS = 18;

const TOLL_PER_ATTACK = 8;
const TOLL_PER_BIT_OF_SURPRISE = 2;

/** The first search leaves out attacks that are less likely than this. */
export const MOST_SURPRISE = 12 * BIT;

/** A counter-four cannot be evaluated before its block, and usually only wastes a defence. */
export const COUNTER_FOUR_SCORE = 300;

/** Two to the power of `bits`, which is in the units of `BIT`. */
function work(bits: i32): i32 {
  const bounded = max(0, min(MOST_WORK_BITS * BIT, bits + EVEN_WORK_BITS * BIT));
  return ((BIT + (bounded % BIT)) << (bounded / BIT)) / BIT;
}

function difficulty(score: i32, surprise: i32): i32 {
  return ((EVEN_SCORE - score) * BIT) / SCORE_PER_BIT + surprise;
}

export function workToProve(score: i32, surprise: i32): i32 {
  return work(difficulty(score, surprise));
}

export function workToRefute(score: i32, surprise: i32): i32 {
  return work(-difficulty(score, surprise));
}

export function attackToll(surprise: i32): i32 {
  return TOLL_PER_ATTACK + (surprise * TOLL_PER_BIT_OF_SURPRISE) / BIT;
}
