import { type Opponent, OPPONENTS } from '../lib/players/opponent.ts';
import { scoreFromElo } from '../lib/players/person-rating.ts';

export interface MatchResult {
  readonly players: readonly [Opponent, Opponent];
  readonly games: number;
  /** The first player's. */
  readonly points: number;
}

/**
 * Ratings are relative. These levels keep their strength from release to release, so their mean
 * fixes the scale, and people's ratings keep their meaning.
 */
const STEADY_LEVELS = [1, 2, 3, 4, 5, 6] as const;
const STEADY_MEAN = 1105;
const ROUNDS = 20_000;

/** The Elo ratings under which the results are likeliest. An added draw keeps a 100% score finite. */
export function fitRatings(results: readonly MatchResult[]): Map<Opponent, number> {
  const ratings = new Map(OPPONENTS.map((player) => [player, 0]));
  const ratingOf = (player: Opponent): number => ratings.get(player) ?? 0;
  for (let round = 0; round < ROUNDS; round++) {
    for (const { players, games, points } of results) {
      const [first, second] = players;
      const expected = (games + 1) * scoreFromElo(ratingOf(first) - ratingOf(second));
      const step = 0.05 * (points + 0.5 - expected);
      ratings.set(first, ratingOf(first) + step).set(second, ratingOf(second) - step);
    }
  }
  const total = STEADY_LEVELS.reduce((sum, level) => sum + ratingOf(level), 0);
  const shift = STEADY_MEAN - total / STEADY_LEVELS.length;
  return new Map(
    OPPONENTS.map((player) => [player, 10 * Math.round((ratingOf(player) + shift) / 10)]),
  );
}
