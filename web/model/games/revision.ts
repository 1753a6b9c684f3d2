import * as v from 'valibot';
import { apply, checkTime, continueFrom, isPaused } from '../../../lib/game/game.ts';
import type { Game } from '../../../lib/game/game.ts';
import { SEATS, type Seat } from '../../../lib/game/seat.ts';
import { nextStep } from '../../../lib/game/step.ts';
import type { Store } from '../../base/storage/store.svelte.ts';
import { soleSeat } from '../players/participant.ts';
import { OUTCOMES } from '../players/outcomes.ts';
import { listGames, PLAYED_GAMES } from './game-store.ts';
import { isAtStake, outcomeOf, standingOf, wasOnline, type PlayedGame } from './played-game.ts';

export function revised(record: PlayedGame, change: Partial<PlayedGame>): PlayedGame {
  return { ...record, ...change, revision: record.revision + 1 };
}

/** Saves a revision, and counts its result. It answers false if another tab got there first. */
export async function saveRevision(store: Store, played: PlayedGame): Promise<boolean> {
  if ((await store.put(PLAYED_GAMES, played.id, played)) === 'conflict') return false;
  await countResult(store, played);
  return true;
}

/**
 * The game is marked only once its result is stored, and no result is added twice. So if the page
 * closes halfway, the next call makes the rating agree with the library.
 */
export async function countResult(store: Store, played: PlayedGame): Promise<void> {
  if (!played.game.result || played.counted) return;
  const outcome = standingOf(played) === 'rated' && outcomeOf(played);
  if (outcome) {
    await store.value(OUTCOMES).update((earlier) => OUTCOMES.merge(earlier, [outcome]));
    if (store.stateOf(OUTCOMES, '') === 'unsaved') return;
  }
  await store.put(PLAYED_GAMES, played.id, revised(played, { counted: true }));
}

/** The games that are unfinished, or whose result the rating has yet to take in. Newest first. */
export async function uncountedGames(store: Store): Promise<PlayedGame[]> {
  const isOpen = (record: unknown): boolean =>
    v.is(v.object({ counted: v.literal(false) }), record);
  // The first release could mark a game as counted and then play on, but only the newest.
  const newest = await listGames(store, 1, (played) => !wasOnline(played));
  const ids = new Set([...(await store.ids(PLAYED_GAMES, isOpen)), ...newest.map(({ id }) => id)]);
  const games = await Promise.all([...ids].sort().map((id) => store.get(PLAYED_GAMES, id)));
  return games.filter((played): played is PlayedGame => played?.counted === false).reverse();
}

/**
 * The games in progress, newest first. There is more than one only after a restore. On the way it
 * ends those whose time has run out, or drops them if nobody had moved, and rates uncounted results.
 */
export async function gamesInProgress(store: Store, now: number): Promise<PlayedGame[]> {
  const found: PlayedGame[] = [];
  for (const played of await uncountedGames(store)) {
    const game = withTimeJudged(played, now);
    if (played.game.result) await countResult(store, played);
    else if (!game.result) found.push(played);
    else if (isAtStake(played)) await saveRevision(store, revised(played, { game }));
    else await store.delete(PLAYED_GAMES, played.id);
  }
  return found;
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

/** A stored game as it should come back. Only a person's running clock has kept running. */
export function reopened(record: PlayedGame, now: number): PlayedGame {
  const { game, participants } = record;
  const mover = nextStep(game)?.seat;
  if (mover === undefined || isPaused(game)) return record;
  const isOnTheClock =
    participants[mover].kind === 'person' && game.settings.clocks[mover].kind !== 'none';
  return isOnTheClock ? record : { ...record, game: continueFrom(game, now) };
}

/** Who loses a game that is walked away from: of two people, the one to act. */
export function quitterOf({ game, participants }: PlayedGame): Seat {
  return soleSeat(participants) ?? nextStep(game)?.seat ?? SEATS[0];
}

export function givenUp(record: PlayedGame, now: number): Game {
  const game = withTimeJudged(record, now);
  const applied = apply(game, quitterOf(record), { type: 'abandon' }, now);
  return applied.ok ? applied.value : game;
}
