import { fadedSum, within } from '../arithmetic';
import { CELLS } from '../board/grid';
import { earlierMove, scramble, toMove } from '../board/position';
import { LocalArray } from '../memory';
import { correctionRate, correctionWeight, pairCorrectionWeight } from './parameters';
import { PLY } from './score';

/**
 * A move that the network misjudges tends to be misjudged all over the tree. This keeps how far the
 * search has differed from the evaluation after each of the last two moves, and after the last
 * together with each of the two before it, and corrects later evaluations by that.
 */
const LIMIT = 1024;
const PAIR_BITS = 15;

/** A proven result would otherwise outweigh hundreds of ordinary ones. */
const MAX_ERROR = 600;

const FIRST_PAIR = 2 * 2 * CELLS;
const SLOTS = FIRST_PAIR + (1 << PAIR_BITS);
const errors = changetype<LocalArray<i16>>(memory.data(2 * SLOTS));

export function clearCorrections(): void {
  errors.clear(SLOTS);
}

function slotOf(pliesAgo: i32): i32 {
  return ((pliesAgo - 1) * 2 + toMove) * CELLS + earlierMove(pliesAgo);
}

function slotOfPair(pliesAgo: i32): i32 {
  return FIRST_PAIR + (scramble(slotOf(pliesAgo) * CELLS + earlierMove(1)) >>> (32 - PAIR_BITS));
}

export function corrected(evaluation: i32): i32 {
  const singles = (errors[slotOf(1)] + errors[slotOf(2)]) * correctionWeight;
  const pairs = (errors[slotOfPair(2)] + errors[slotOfPair(3)]) * pairCorrectionWeight;
  return evaluation + (singles + pairs) / (2 * LIMIT);
}

function addError(slot: i32, step: i32): void {
  errors[slot] = fadedSum(errors[slot], step, LIMIT);
}

/** A score outside the window is a bound, and shows an error on one side only. */
export function learnCorrection(
  evaluation: i32,
  score: i32,
  alpha: i32,
  beta: i32,
  depth: i32,
): void {
  const error = within(score - corrected(evaluation), MAX_ERROR);
  if (error > 0 ? score <= alpha : score >= beta) return;
  const step = within(
    (within((error * depth) / PLY, i16.MAX_VALUE) * correctionRate) / 256,
    LIMIT / 4,
  );
  addError(slotOf(1), step);
  addError(slotOf(2), step);
  addError(slotOfPair(2), 2 * step);
  addError(slotOfPair(3), 2 * step);
}
