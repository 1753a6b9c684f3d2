import type { BySeat, Seat } from '../../../lib/game/seat.ts';
import { RATINGS } from '../../../lib/players/level-ratings.ts';
import { LEVEL_NUMBERS, type LevelNumber } from '../../../lib/players/levels.ts';
import type { Opponent } from '../../../lib/players/opponent.ts';
import { NEWCOMER, ratingAfter, suggestedLevel } from '../../../lib/players/person-rating.ts';
import type { PersonRating } from '../../../lib/players/person-rating.ts';
import type { Outcome } from './outcomes.ts';
import { isRemote, soleSeat, type Participant } from './participant.ts';

/** Undefined until the person has finished a rated game. */
export function personRating(outcomes: readonly Outcome[]): PersonRating | undefined {
  if (outcomes.length === 0) return undefined;
  return outcomes.reduce(
    (person, { opponentRating, points }) => ratingAfter(person, opponentRating, points),
    NEWCOMER,
  );
}

/** The level that suits the rating, but after a win never an easier one than was beaten. */
export function nextLevel(
  outcomes: readonly Outcome[],
  last: Outcome | undefined = outcomes.at(-1),
): LevelNumber | undefined {
  const person = personRating(outcomes);
  if (!person) return undefined;
  const suited = RATINGS[suggestedLevel(person, RATINGS)];
  const least = Math.max(suited, last?.points === 1 ? RATINGS[last.opponent] : 0);
  return LEVEL_NUMBERS.find((level) => RATINGS[level] >= least);
}

/** The rating after one of the results, and how far that moved it. */
export function ratingChange(
  outcomes: readonly Outcome[],
  { id }: Outcome,
): { rating: number; change: number } | undefined {
  const index = outcomes.findIndex((outcome) => outcome.id === id);
  const after = personRating(outcomes.slice(0, index + 1));
  const before = personRating(outcomes.slice(0, index)) ?? NEWCOMER;
  return after && { rating: after.rating, change: after.rating - before.rating };
}

/** Only a rated win counts. */
export function isBeaten(outcomes: readonly Outcome[], opponent: Opponent): boolean {
  return outcomes.some((outcome) => outcome.opponent === opponent && outcome.points === 1);
}

/** The step up after a win: the next level, or a higher one if the rating has outgrown that. */
export function levelAbove(
  outcomes: readonly Outcome[],
  beaten: Opponent,
): LevelNumber | undefined {
  const suited = RATINGS[nextLevel(outcomes) ?? LEVEL_NUMBERS[0]];
  return LEVEL_NUMBERS.find(
    (level) => RATINGS[level] > RATINGS[beaten] && RATINGS[level] >= suited,
  );
}

export function seatRating(
  participants: BySeat<Participant>,
  seat: Seat,
  outcomes: readonly Outcome[],
): number | undefined {
  const participant = participants[seat];
  if (participant.kind === 'engine') return RATINGS[participant.opponent];
  const isRated = soleSeat(participants) === seat && !participants.some(isRemote);
  return isRated ? personRating(outcomes)?.rating : undefined;
}
