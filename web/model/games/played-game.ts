import * as v from 'valibot';
import { fnv1a } from '../../../lib/base/hash.ts';
import { unwrap } from '../../../lib/base/result.ts';
import type { Game } from '../../../lib/game/game.ts';
import { pointsFor } from '../../../lib/game/result.ts';
import { saveGame, loadGame } from '../../../lib/game/save.ts';
import { bySeat, otherSeat, SEATS, type BySeat } from '../../../lib/game/seat.ts';
import { RATINGS } from '../../../lib/players/level-ratings.ts';
import type { Position } from '../../../lib/rules/position.ts';
import { isRemote, soleSeat, type Participant, participantSchema } from '../players/participant.ts';
import type { Outcome } from '../players/outcomes.ts';

const count = v.pipe(v.number(), v.finite(), v.minValue(0));

export const playedGameSchema = v.object({
  /** Ids sort by the time that their games began. */
  id: v.string(),
  /** Goes up with each change. */
  revision: count,
  startedAt: count,
  participants: v.pipe(v.strictTuple([participantSchema, participantSchema]), v.readonly()),
  /** The points from the games of which this is a rematch. */
  earlierScore: v.pipe(v.strictTuple([count, count]), v.readonly()),
  /** Whether the person had a hint, an undo, a threat warning or analysis. */
  helped: v.boolean(),
  /** Whether it has ended, and the rating has taken in its result. */
  counted: v.boolean(),
  /** Whether it plays on from a game that had ended, or from within a record's opening. */
  practice: v.optional(v.boolean()),
  game: v.pipe(
    v.unknown(),
    v.transform((saved) => unwrap(loadGame(saved), ({ message }) => message)),
  ),
});

/** A game, and what the app knows about it that the rules do not. */
export type PlayedGame = Readonly<v.InferOutput<typeof playedGameSchema>>;

type Standing = 'rated' | 'practice' | 'helped' | 'early-draw';

/** A draw with fewer stones, as on a tiny board, says nothing of anyone's strength. */
const FEWEST_STONES_IN_RATED_DRAW = 60;
/** Most games start alike, so a position with fewer stones is no game's own. */
const FEWEST_STONES_IN_HELP = 3;

/** The suffix tells apart the games that began in the same millisecond. */
export function playedGameId(
  startedAt: number,
  suffix: string = Math.random().toString(36).slice(2, 6),
): string {
  return startedAt.toString(36).padStart(9, '0') + suffix;
}

export function newPlayedGame(
  game: Game,
  participants: BySeat<Participant>,
  earlierScore: BySeat<number>,
  now: number,
): PlayedGame {
  const unplayed = { revision: 0, helped: false, counted: false };
  return { id: playedGameId(now), startedAt: now, participants, earlierScore, game, ...unplayed };
}

export function wasOnline({ participants }: PlayedGame): boolean {
  return participants.some(isRemote);
}

/** Whether a person has acted in an unfinished game, so that dropping it would be giving it up. */
export function isAtStake({ game, participants, helped }: PlayedGame): boolean {
  const personActed = game.log.some(({ seat }) => participants[seat].kind === 'person');
  return !game.result && (personActed || helped);
}

/** Whether a person plays against a clock, which then runs even while the page is closed. */
export function isTimed({ game, participants }: PlayedGame): boolean {
  return SEATS.some(
    (seat) => participants[seat].kind === 'person' && game.settings.clocks[seat].kind !== 'none',
  );
}

/** Whether the one person at this device has lost. */
export function isLost({ game, participants }: PlayedGame): boolean {
  const seat = soleSeat(participants);
  return seat !== undefined && game.result?.winner === otherSeat(seat);
}

/** The running score, with this game's points once it has ended. */
export function scoreAfter({ game, earlierScore }: PlayedGame): BySeat<number> {
  return bySeat((seat) => earlierScore[seat] + (game.result ? pointsFor(game.result, seat) : 0));
}

/**
 * How a game between a person and an engine stands with the rating. Other games have no standing.
 * One that is `helped` counts only if it is lost, and is then `rated`.
 */
export function standingOf(played: PlayedGame): Standing | undefined {
  const { game, participants, helped, practice } = played;
  const seat = soleSeat(participants);
  if (seat === undefined || wasOnline(played)) return undefined;
  // A set-up position may be unfair to either side.
  if (practice || game.settings.setUp) return 'practice';
  const points = game.result && pointsFor(game.result, seat);
  if (helped && points !== 0) return 'helped';
  const isEarly = game.position.stones.size < FEWEST_STONES_IN_RATED_DRAW;
  return points === 0.5 && isEarly ? 'early-draw' : 'rated';
}

/** Whether to analyse this position is to help in a game that is still rated. */
export function isHelpedBy(played: PlayedGame, { size, stones }: Position): boolean {
  const { position, result } = played.game;
  if (result || stones.size < FEWEST_STONES_IN_HELP || standingOf(played) !== 'rated') return false;
  const isAlike = size === position.size && stones.size === position.stones.size;
  return isAlike && [...stones].every(([point, colour]) => position.stones.get(point) === colour);
}

/** The person's result, if this is a finished game against an engine, whether rated or not. */
export function outcomeOf({ startedAt, game, participants }: PlayedGame): Outcome | undefined {
  const seat = soleSeat(participants);
  if (seat === undefined || !game.result) return undefined;
  const rival = participants[otherSeat(seat)];
  if (rival.kind !== 'engine') return undefined;
  // One game can be finished in two ways, in two browsers, and each is a result of its own.
  const ending = fnv1a(JSON.stringify(saveGame(game).log)).toString(36);
  return {
    opponent: rival.opponent,
    opponentRating: RATINGS[rival.opponent],
    points: pointsFor(game.result, seat),
    id: `${startedAt.toString(36)}-${ending}`,
  };
}
