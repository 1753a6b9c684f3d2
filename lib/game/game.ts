import { failure, success, type Result } from '../base/result.ts';
import type { Clock } from '../clock/clock.ts';
import { readStopwatch, runningFrom, stoppedAt, type Stopwatch } from '../clock/stopwatch.ts';
import type { Action, LoggedAction } from './action.ts';
import { referee, runClocks } from './referee.ts';
import type { Refusal } from './refusal.ts';
import { otherSeat, type BySeat, type Seat } from './seat.ts';
import { checkSettings, withDefaults, type GameSettings, type SettingsError } from './settings.ts';
import { startingState, type GameState } from './state.ts';
import { nextStep } from './step.ts';

/**
 * A game is its settings and its log of actions; the rest of its state follows from those.
 * It is immutable. Wherever a function takes `now`, pass one clock, such as `Date.now()`.
 */
export interface Game extends GameState {
  readonly log: readonly LoggedAction[];
  readonly stopwatch: Stopwatch;
}

export type Applied = Result<Game, Refusal>;

/** The default is 15×15 freestyle without clocks. The starter's clock runs from `now`. */
export function createGame(
  chosen: Partial<GameSettings>,
  now: number,
): Result<Game, SettingsError> {
  const settings = withDefaults(chosen);
  const start = checkSettings(settings);
  if ('code' in start) return failure(start);
  return success({ ...startingState(settings, start), log: [], stopwatch: runningFrom(0, now) });
}

export function apply(game: Game, seat: Seat, action: Action, now: number): Applied {
  const givesUp = action.type === 'resign' || action.type === 'abandon';
  if (isPaused(game) && !givesUp) return failure({ code: 'paused' });
  return applyLogged(game, { seat, action, atMs: playedMs(game, now) });
}

/** Applies an action from a log, at the moment of play that the log gives. */
export function applyLogged(game: Game, logged: LoggedAction): Applied {
  const state = referee(game, logged);
  if ('code' in state) return failure(state);
  return success({ ...state, log: [...game.log, logged], stopwatch: game.stopwatch });
}

/** The same settings, with the other seat starting. */
export function rematchSettings({ settings }: Game): GameSettings {
  return { ...settings, starter: otherSeat(settings.starter) };
}

export function clocksAt(game: Game, now: number): BySeat<Clock> {
  return runClocks(game, playedMs(game, now));
}

/** The game lost on time if the running clock has reached zero, and otherwise the same game. */
export function checkTime(game: Game, now: number): Game {
  const step = nextStep(game);
  if (!step) return game;
  const action = { type: 'timeout' } as const;
  const applied = applyLogged(game, { seat: step.seat, action, atMs: playedMs(game, now) });
  return applied.ok ? applied.value : game;
}

export function isPaused(game: Game): boolean {
  return !game.stopwatch.running && !game.result;
}

export function pause(game: Game, now: number): Game {
  return { ...game, stopwatch: stoppedAt(playedMs(game, now)) };
}

export function resume(game: Game, now: number): Game {
  return { ...game, stopwatch: runningFrom(playedMs(game, now), now) };
}

/**
 * Runs the clocks on from the last action, charging nobody for the time since.
 * For a game that comes back after a redo or an outage.
 */
export function continueFrom(game: Game, now: number): Game {
  return { ...game, stopwatch: runningFrom(game.atMs, now) };
}

/** Never less than at the last action, even if the system's clock has been set back. */
function playedMs(game: Game, now: number): number {
  return Math.max(game.atMs, readStopwatch(game.stopwatch, now));
}
