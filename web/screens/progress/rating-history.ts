import { NEWCOMER, ratingAfter } from '../../../lib/players/person-rating.ts';
import { opponentName } from '../../model/players/names.ts';
import type { Outcome } from '../../model/players/outcomes.ts';
import type { PuzzleProgress } from '../../model/puzzles/progress.ts';
import { t } from './messages.ts';

/** A rating after one result. */
export interface RatingStep {
  readonly rating: number;
  /** Milliseconds since 1970. The first release kept its results without dates. */
  readonly at: number | undefined;
  readonly result: string;
}

/** A result's id is the time at which its game began, a dash and a hash. */
function startOf({ id }: Outcome): number | undefined {
  const time = /^([\da-z]{1,9})-/.exec(id ?? '')?.[1];
  return time === undefined ? undefined : parseInt(time, 36);
}

/** In the order in which the results count. */
export function gameHistory(outcomes: readonly Outcome[]): RatingStep[] {
  let person = NEWCOMER;
  return outcomes.map((outcome) => {
    const { opponent, opponentRating, points } = outcome;
    person = ratingAfter(person, opponentRating, points);
    const result = t.against[points === 1 ? 'won' : points === 0 ? 'lost' : 'drawn'];
    return { rating: person.rating, at: startOf(outcome), result: result(opponentName(opponent)) };
  });
}

export function puzzleHistory({ results }: PuzzleProgress): RatingStep[] {
  return results.flatMap(({ at, rated, solved }) =>
    rated ? [{ rating: rated.rating, at, result: solved ? t.solved : t.failed }] : [],
  );
}
