import * as v from 'valibot';
import { SEATS, type BySeat, type Seat } from '../../lib/game/seat.ts';
import { OPPONENTS } from '../../lib/players/opponent.ts';

export const opponentSchema = v.picklist(OPPONENTS);

/** The top level's time for a move, in seconds. */
export const THINKING_TIMES = [1, 3, 5, 10, 30, 60] as const;

/** Who sits in a seat, as it is stored. `createPlayer` brings one to life. */
export const participantSchema = v.variant('kind', [
  v.object({ kind: v.literal('person') }),
  v.object({
    kind: v.literal('engine'),
    opponent: opponentSchema,
    thinkSeconds: v.pipe(v.number(), v.finite(), v.gtValue(0)),
  }),
]);

export type Participant = v.InferOutput<typeof participantSchema>;
export type EngineParticipant = Extract<Participant, { kind: 'engine' }>;

/** The seat of the person, if exactly one is playing. */
export function soleSeat(participants: BySeat<Participant>): Seat | undefined {
  const people = SEATS.filter((seat) => participants[seat].kind === 'person');
  return people.length === 1 ? people[0] : undefined;
}
