import type { Clock } from '../clock/clock.ts';
import { incrementMs, type TimeControl } from '../clock/time-control.ts';
import type { SearchLimits } from '../engine/api.ts';

/** Kept back for the answer to reach the game, from a worker or over a network. */
const MARGIN_MS = 200;
/** Kept back for each move that may remain, since even an instant move takes some time. */
const OVERHEAD_MS = 25;
const MOVES_TO_PLAN_FOR = 20;
const SHARE_OF_A_MOVE_LIMIT = 0.8;

/** The longest that the engine may think about one step. Infinite without a clock. */
export function timeBudgetMs(clock: Clock, control: TimeControl, emptyPoints: number): number {
  const available = clock.remainingMs - MARGIN_MS;
  const spare = available - (emptyPoints / 2) * OVERHEAD_MS;
  const planned =
    control.kind === 'per-move'
      ? available * SHARE_OF_A_MOVE_LIMIT
      : Math.min(Math.max(0, spare) / MOVES_TO_PLAN_FOR + incrementMs(control) / 2, available / 2);
  return Math.max(1, Math.floor(planned));
}

/** The limits for one of several searches that together must keep to the given time. */
export function shareOfTime(limits: SearchLimits, parts: number): SearchLimits {
  if (limits.timeMs === undefined) return limits;
  return { ...limits, timeMs: Math.max(1, Math.floor(limits.timeMs / parts)) };
}
