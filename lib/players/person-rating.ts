import { bestFirst } from '../base/best-first.ts';
import { LEVEL_NUMBERS, type LevelNumber } from './levels.ts';

/** The person's Elo rating, on the same scale as the opponents' ratings. */
export interface PersonRating {
  readonly rating: number;
  readonly games: number;
}

export type LevelRatings = Readonly<Record<LevelNumber, number>>;

/** A newcomer's rating moves fast, to find their level in a few games, and then it settles. */
const FIRST_K = 240;
const SETTLED_K = 32;
const GAMES_TO_HALVE_K = 5;

/** Between levels 1 and 2. Every rating is worked out from this, so a change would move them all. */
export const NEWCOMER: PersonRating = { rating: 730, games: 0 };

/** The share of the points that a player who is this much stronger can expect. */
export function scoreFromElo(elo: number): number {
  return 1 / (1 + 10 ** (-elo / 400));
}

/** `points` is 1 for a win, 0.5 for a draw and 0 for a loss. */
export function ratingAfter(
  person: PersonRating,
  opponentRating: number,
  points: number,
): PersonRating {
  const k = Math.max(SETTLED_K, FIRST_K / (1 + person.games / GAMES_TO_HALVE_K));
  const change = k * (points - scoreFromElo(person.rating - opponentRating));
  return { rating: Math.round(person.rating + change), games: person.games + 1 };
}

/** The level that should give the most even game, or the stronger of two that are as near. */
export function suggestedLevel(person: PersonRating, levelRatings: LevelRatings): LevelNumber {
  const strongestFirst = [...LEVEL_NUMBERS].reverse();
  return bestFirst(strongestFirst, (level) => -Math.abs(levelRatings[level] - person.rating))[0];
}
