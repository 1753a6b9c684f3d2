import { apply, checkTime, continueFrom, isPaused, resume } from '../../../lib/game/game.ts';
import type { Game } from '../../../lib/game/game.ts';
import { SEATS, type Seat } from '../../../lib/game/seat.ts';
import { nextStep } from '../../../lib/game/step.ts';
import type { Store } from '../../base/storage/store.svelte.ts';
import { soleSeat } from '../players/participant.ts';
import { OUTCOMES } from '../players/rating.ts';
import { PLAYED_GAMES } from './game-store.ts';
import { ratedOutcome, type PlayedGame } from './played-game.ts';

export function revised(record: PlayedGame, change: Partial<PlayedGame>): PlayedGame {
  const next = { ...record, ...change, revision: record.revision + 1 };
  return { ...next, counted: record.counted || next.game.result !== undefined };
}

/** Saves a revision and, if it ends the game for the first time, counts the result. */
export async function saveRevision(
  store: Store,
  before: PlayedGame,
  after: PlayedGame,
): Promise<boolean> {
  if ((await store.put(PLAYED_GAMES, after.id, after)) === 'conflict') return false;
  const outcome = before.counted ? undefined : ratedOutcome(after);
  if (outcome) await store.value(OUTCOMES).update((earlier) => [...earlier, outcome]);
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

/**
 * A stored game as it should come back. Only a person's running clock has kept running, and only
 * a person's paused clock waits to be resumed.
 */
export function reopened(record: PlayedGame, now: number): PlayedGame {
  const { game, participants } = record;
  const mover = nextStep(game)?.seat;
  if (mover === undefined) return record;
  const onTheClock = (seat: Seat): boolean =>
    participants[seat].kind === 'person' && game.settings.clocks[seat].kind !== 'none';
  if (isPaused(game))
    return SEATS.some(onTheClock) ? record : { ...record, game: resume(game, now) };
  return onTheClock(mover) ? record : { ...record, game: continueFrom(game, now) };
}

/** The game lost by the person who walks away from it: of two people, the one to act. */
export function givenUp(record: PlayedGame, now: number): Game {
  const game = withTimeJudged(record, now);
  const seat = soleSeat(record.participants) ?? nextStep(game)?.seat ?? SEATS[0];
  const applied = apply(game, seat, { type: 'abandon' }, now);
  return applied.ok ? applied.value : game;
}
