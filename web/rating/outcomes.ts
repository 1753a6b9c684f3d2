import * as v from 'valibot';
import type { BySeat, Seat } from '../../lib/game/seat.ts';
import type { LevelNumber } from '../../lib/players/levels.ts';
import type { Opponent } from '../../lib/players/opponent.ts';
import { ratingAfter, startingRating, suggestedLevel } from '../../lib/players/rating.ts';
import type { PersonRating } from '../../lib/players/rating.ts';
import { opponentSchema, soleSeat, type Participant } from '../opponents/participant.ts';
import { StoredValue } from '../storage/stored-value.svelte.ts';

/** The measured ratings. A build without them shows no ratings, and still keeps the results. */
const RATINGS = Object.values(
  import.meta.glob<Record<Opponent, number>>('../../lib/players/ratings.ts', {
    eager: true,
    import: 'RATINGS',
  }),
).at(0);

const outcomeSchema = v.object({ opponent: opponentSchema, points: v.picklist([0, 0.5, 1]) });

export type Outcome = v.InferOutput<typeof outcomeSchema>;

/** The results are stored and not the rating, so that it follows when the levels are rated anew. */
export const outcomes = new StoredValue('outcomes', v.array(outcomeSchema), []);

export function addOutcome(outcome: Outcome): Promise<void> {
  return outcomes.update((earlier) => [...earlier, outcome]);
}

export function opponentRating(opponent: Opponent): number | undefined {
  return RATINGS?.[opponent];
}

/** Undefined until the person has finished a rated game. */
export function personRating(): PersonRating | undefined {
  if (!RATINGS || outcomes.current.length === 0) return undefined;
  return outcomes.current.reduce(
    (person, { opponent, points }) => ratingAfter(person, RATINGS[opponent], points),
    startingRating(RATINGS),
  );
}

export function nextLevel(): LevelNumber | undefined {
  const person = personRating();
  return person && RATINGS && suggestedLevel(person, RATINGS);
}

export function seatRating(participants: BySeat<Participant>, seat: Seat): number | undefined {
  const participant = participants[seat];
  if (participant.kind === 'engine') return opponentRating(participant.opponent);
  return soleSeat(participants) === seat ? personRating()?.rating : undefined;
}
