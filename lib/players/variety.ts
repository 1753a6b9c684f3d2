import type { BookMove } from '../book/book.ts';
import { chance } from './chance.ts';

/** The top level varies its play while the board has fewer stones than this. */
export const VARIED_STONES = 6;
/** The most moves that it chooses from, unless more are as good as the best. */
export const VARIED_MOVES = 5;
/** A search for them leaves out the moves that score this much below the best. */
export const VARIED_MARGIN = 150;

/** Rates this close are within the error of a search. */
const AS_GOOD = 0.03;
/** A side that is far ahead may give up this much, as long as it stays clearly ahead. */
const SPARE_LEAD = 0.12;
const CLEARLY_AHEAD = 0.7;
/** A side that is far behind keeps this share of its chances. */
const SHARE_KEPT = 0.6;

/**
 * One of the moves, given best first, that cost next to nothing. A line that beat the engine once
 * is then unlikely to come up again. A proven win is never given up, nor a proven loss chosen.
 */
export function variedMove(moves: readonly BookMove[], seed: number, stones: number): BookMove {
  const [best] = moves;
  if (stones >= VARIED_STONES || best.winIn !== undefined) return best;
  const asGood = Math.max(best.winRate - AS_GOOD, best.winRate * SHARE_KEPT);
  const affordable =
    best.winRate < 1 - CLEARLY_AHEAD
      ? best.winRate * SHARE_KEPT
      : Math.max(best.winRate - SPARE_LEAD, CLEARLY_AHEAD);
  // Symmetric twins have one rate, and count as one choice.
  const rates = [...new Set(moves.map(({ winRate }) => winRate))].filter(
    (rate, rank) => rate >= asGood || (rank < VARIED_MOVES && rate >= affordable),
  );
  const pick = <T>(items: T[], subject: string): T =>
    items[Math.floor(chance(seed, `${subject} ${stones}`) * items.length)];
  const rate = pick(rates, 'rate');
  return pick(
    moves.filter(({ winRate }) => winRate === rate),
    'twin',
  );
}
