import * as v from 'valibot';

const seat = v.picklist([0, 1]);
const times = v.array(v.pipe(v.number(), v.minValue(0)));

export const matchGameSchema = v.object({
  /** From 0. Games 2n and 2n + 1 are a pair. */
  index: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  opening: v.string(),
  /** The moves after the opening. */
  moves: v.string(),
  black: seat,
  /** Null for a draw. */
  winner: v.nullable(seat),
  reason: v.picklist([
    'five',
    'foul',
    'full-board',
    'passes',
    'move-limit',
    'illegal-move',
    'crash',
    'time',
  ]),
  /** What the loser of a forfeited game did. */
  detail: v.optional(v.string()),
  /** The time of each move, by seat. */
  ms: v.tuple([times, times]),
});

export type MatchGame = v.InferOutput<typeof matchGameSchema>;
export type EndReason = MatchGame['reason'];

/** An engine's failure to make a move, which loses the game. The message completes "It …". */
export class Forfeit extends Error {
  readonly reason: EndReason;

  constructor(reason: 'illegal-move' | 'crash' | 'time', message: string) {
    super(message);
    this.reason = reason;
  }
}
