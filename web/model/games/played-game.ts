import type { Game } from '../../../lib/game/game.ts';
import { pointsFor } from '../../../lib/game/result.ts';
import { bySeat, otherSeat, type BySeat } from '../../../lib/game/seat.ts';
import { isRemote, soleSeat, type Participant } from '../players/participant.ts';
import type { Outcome } from '../players/rating.ts';

/** A game, and what the app knows about it that the rules do not. */
export interface PlayedGame {
  /** Ids sort by the time that their games began. */
  readonly id: string;
  /** Goes up with each change. */
  readonly revision: number;
  readonly startedAt: number;
  readonly participants: BySeat<Participant>;
  /** The points from the games of which this is a rematch. */
  readonly earlierScore: BySeat<number>;
  /** Whether a hint was taken or a move undone. */
  readonly helped: boolean;
  /** Whether the game has ever ended. Only its first end counts towards the rating. */
  readonly counted: boolean;
  readonly game: Game;
}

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

/** The running score, with this game's points once it has ended. */
export function scoreAfter({ game, earlierScore }: PlayedGame): BySeat<number> {
  return bySeat((seat) => earlierScore[seat] + (game.result ? pointsFor(game.result, seat) : 0));
}

/** What a finished game against an engine adds to the person's rating, if anything. */
export function ratedOutcome({ id, game, participants, helped }: PlayedGame): Outcome | undefined {
  const seat = soleSeat(participants);
  // A set-up position may be unfair to either side.
  if (seat === undefined || !game.result || game.settings.setUp) return undefined;
  const rival = participants[otherSeat(seat)];
  const points = pointsFor(game.result, seat);
  // Help cannot earn a result, and it does not excuse a loss.
  if (rival.kind !== 'engine' || (helped && points > 0)) return undefined;
  return { opponent: rival.opponent, points, id };
}
