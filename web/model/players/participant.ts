import * as v from 'valibot';
import { SEATS, type BySeat, type Seat } from '../../../lib/game/seat.ts';
import { OPPONENTS } from '../../../lib/players/opponent.ts';

export const opponentSchema = v.picklist(OPPONENTS);

/** The top level's time for a move, in seconds. */
export const THINKING_TIMES = [1, 3, 5, 10, 30, 60] as const;

/** Who sits in a seat, as it is stored. */
export const participantSchema = v.variant('kind', [
  v.object({
    kind: v.literal('person'),
    /** The name that they chose for an online game. */
    name: v.optional(v.string()),
    /** Whether they played from another device. */
    remote: v.optional(v.boolean()),
  }),
  v.object({
    kind: v.literal('engine'),
    opponent: opponentSchema,
    thinkSeconds: v.pipe(v.number(), v.finite(), v.gtValue(0)),
  }),
]);

export type Participant = v.InferOutput<typeof participantSchema>;
export type EngineParticipant = Extract<Participant, { kind: 'engine' }>;

export function isRemote(participant: Participant): boolean {
  return participant.kind === 'person' && participant.remote === true;
}

/** The seat of the person at this device, if exactly one is playing here. */
export function soleSeat(participants: BySeat<Participant>): Seat | undefined {
  const people = SEATS.filter(
    (seat) => participants[seat].kind === 'person' && !isRemote(participants[seat]),
  );
  return people.length === 1 ? people[0] : undefined;
}
