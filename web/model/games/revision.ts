import { apply, checkTime, continueFrom, type Game } from '../../../lib/game/game.ts';
import { SEATS } from '../../../lib/game/seat.ts';
import { nextStep } from '../../../lib/game/step.ts';
import { soleSeat } from '../players/participant.ts';
import { addOutcome } from '../players/rating.ts';
import { saveRecord } from './game-store.ts';
import { ratedOutcome, type PlayedGame } from './played-game.ts';

export function revised(record: PlayedGame, change: Partial<PlayedGame>): PlayedGame {
  const next = { ...record, ...change, revision: record.revision + 1 };
  return { ...next, counted: record.counted || next.game.result !== undefined };
}

/** Saves a revision and, if it ends the game for the first time, counts the result. */
export async function saveRevision(before: PlayedGame, after: PlayedGame): Promise<boolean> {
  if ((await saveRecord(after)) === 'conflict') return false;
  const outcome = before.counted ? undefined : ratedOutcome(after);
  if (outcome) await addOutcome(outcome);
  return true;
}

/**
 * The game with its clocks judged at this moment. An engine budgets its own time, so its clock can
 * run out only while it is kept from thinking: by a download, a crash, or a sleeping or closed
 * page. That time is given back.
 */
export function withTimeJudged({ game, participants }: PlayedGame, now: number): Game {
  const judged = checkTime(game, now);
  const seat = nextStep(game)?.seat;
  if (judged === game || seat === undefined) return game;
  return participants[seat].kind === 'engine' ? continueFrom(game, now) : judged;
}

/** The game lost by the person who walks away from it: of two people, the one to act. */
export function givenUp(record: PlayedGame, now: number): Game {
  const game = withTimeJudged(record, now);
  const seat = soleSeat(record.participants) ?? nextStep(game)?.seat ?? SEATS[0];
  const applied = apply(game, seat, { type: 'abandon' }, now);
  return applied.ok ? applied.value : game;
}
