import * as v from 'valibot';
import type { BySeat, Seat } from '../../../lib/game/seat.ts';
import { RATINGS } from '../../../lib/players/level-ratings.ts';
import type { LevelNumber } from '../../../lib/players/levels.ts';
import { ratingAfter, startingRating, suggestedLevel } from '../../../lib/players/person-rating.ts';
import type { PersonRating } from '../../../lib/players/person-rating.ts';
import { StoredValue } from '../../base/storage/stored-value.svelte.ts';
import { isRemote, opponentSchema, soleSeat, type Participant } from './participant.ts';

const outcomeSchema = v.object({ opponent: opponentSchema, points: v.picklist([0, 0.5, 1]) });

export type Outcome = v.InferOutput<typeof outcomeSchema>;

/** The results are stored and not the rating, so that it follows when the levels are rated anew. */
export const outcomes = new StoredValue('outcomes', v.array(outcomeSchema), []);

export function addOutcome(outcome: Outcome): Promise<void> {
  return outcomes.update((earlier) => [...earlier, outcome]);
}

/** Undefined until the person has finished a rated game. */
export function personRating(): PersonRating | undefined {
  if (outcomes.current.length === 0) return undefined;
  return outcomes.current.reduce(
    (person, { opponent, points }) => ratingAfter(person, RATINGS[opponent], points),
    startingRating(RATINGS),
  );
}

export function nextLevel(): LevelNumber | undefined {
  const person = personRating();
  return person && suggestedLevel(person, RATINGS);
}

export function seatRating(participants: BySeat<Participant>, seat: Seat): number | undefined {
  const participant = participants[seat];
  if (participant.kind === 'engine') return RATINGS[participant.opponent];
  return soleSeat(participants) === seat && !participants.some(isRemote)
    ? personRating()?.rating
    : undefined;
}
