import { bestFirst } from '../base/best-first.ts';
import type { BookMove } from '../book/book.ts';
import type { Point } from '../rules/point.ts';
import type { Position } from '../rules/position.ts';
import { symmetriesOf, transformPoint } from '../rules/symmetry.ts';
import { chance } from './chance.ts';

/**
 * `narrow` gives up nothing that a search could measure, as a tournament asks. `wide` also spends
 * some of a large lead, or of a lost cause, so that a person meets a new game each time.
 */
export type Variety = 'narrow' | 'wide';

/** Play is varied while the board has fewer stones than this. */
export const VARIED_STONES = 6;
/** A search for wide variety looks for this many moves, within this score of the best. */
export const VARIED_MOVES = 6;
export const VARIED_MARGIN = 200;

/** Rates this close are within the error of a search. */
const AS_GOOD = 0.03;
/** A side that is far ahead may give up this much, as long as it stays clearly ahead. */
const SPARE_LEAD = 0.2;
const CLEARLY_AHEAD = 0.62;
/** A side that is far behind keeps this share of its chances. */
const FAR_BEHIND = 0.3;
const SHARE_KEPT = 0.5;
/** White's fourth move keeps less, since a sharp third leaves only one good one and forces the sixth. */
const SHARE_KEPT_AT_MOVE_FOUR = 0.2;
/** Chances this small are not worth keeping at the cost of variety. */
const NO_CHANCE = 0.015;
const MOST_CHOICES = 12;

function leastRate(best: number, stones: number, variety: Variety): number {
  if (variety === 'narrow') return best - Math.min(AS_GOOD, 4 * AS_GOOD * best);
  if (best < FAR_BEHIND)
    return best * (stones === 3 ? SHARE_KEPT_AT_MOVE_FOUR : SHARE_KEPT) - NO_CHANCE;
  return Math.min(best - AS_GOOD, Math.max(best - SPARE_LEAD, CLEARLY_AHEAD));
}

/**
 * One of the good moves, which are given best first. A line that beat the engine once is then
 * unlikely to come up again. A proven win is never given up, nor a proven loss chosen.
 */
export function variedMove(
  moves: readonly BookMove[],
  position: Position,
  seed: number,
  variety: Variety,
): BookMove {
  const [best] = moves;
  const { size: stones } = position.stones;
  if (stones >= VARIED_STONES || best.winIn !== undefined) return best;
  const least = leastRate(best.winRate, stones, variety);
  const good = moves.filter(({ winRate, winIn }) => winRate >= least && winIn === undefined);
  const choices = bestFirst(shuffledWithoutTwins(good, position, seed), ({ winRate }) => winRate);
  const count = Math.min(MOST_CHOICES, choices.length);
  return choices[Math.floor(chance(seed, `variety ${stones}`) * count)];
}

/** In random order, with one of each set of moves that a turn or mirror of the board makes the same. */
export function shuffledWithoutTwins(
  moves: readonly BookMove[],
  position: Position,
  seed: number,
): BookMove[] {
  const { size, stones } = position;
  const symmetries = symmetriesOf(position);
  const seen = new Set<Point>();
  return bestFirst(moves, ({ move }) => chance(seed, `${stones.size} ${move}`)).filter(
    ({ move }) => {
      if (seen.has(move)) return false;
      for (const symmetry of symmetries) seen.add(transformPoint(move, symmetry, size));
      return true;
    },
  );
}
