import { fadedSum, within } from '../arithmetic';
import { CELLS } from '../board/grid';
import { earlierMove, toMove } from '../board/position';
import { LocalArray } from '../memory';
import { correctionRate, correctionWeight } from './parameters';
import { PLY } from './score';

/**
 * A move that the network misjudges tends to be misjudged all over the tree. This keeps how far the
 * search has differed from the evaluation after each of the last two moves, and corrects later
 * evaluations by that.
 */
const REMEMBERED_MOVES = 2;
const LIMIT = 1024;

/** A proven result would otherwise outweigh hundreds of ordinary ones. */
const MAX_ERROR = 600;

const errors = changetype<LocalArray<i16>>(memory.data(2 * REMEMBERED_MOVES * 2 * CELLS));

export function clearCorrections(): void {
  errors.clear(REMEMBERED_MOVES * 2 * CELLS);
}

function slotOf(pliesAgo: i32): i32 {
  return ((pliesAgo - 1) * 2 + toMove) * CELLS + earlierMove(pliesAgo);
}

export function corrected(evaluation: i32): i32 {
  const sum = errors[slotOf(1)] + errors[slotOf(2)];
  return evaluation + (sum * correctionWeight) / (REMEMBERED_MOVES * LIMIT);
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
  for (let pliesAgo = 1; pliesAgo <= REMEMBERED_MOVES; pliesAgo++) {
    errors[slotOf(pliesAgo)] = fadedSum(errors[slotOf(pliesAgo)], step, LIMIT);
  }
}
