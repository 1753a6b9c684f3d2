import { incrementMs, startingMs, type TimeControl } from './time-control.ts';

/** One player's clock at one moment. */
export interface Clock {
  /** Never negative, and infinite without a time control. */
  readonly remainingMs: number;
  /** All the time that this player has thought. */
  readonly usedMs: number;
}

const LOW_SHARE = 0.25;
const LOW_AT_MOST_MS = 20_000;

export function startingClock(control: TimeControl): Clock {
  return { remainingMs: startingMs(control), usedMs: 0 };
}

export function afterThinking({ remainingMs, usedMs }: Clock, ms: number): Clock {
  const spent = Math.min(ms, remainingMs);
  return { remainingMs: remainingMs - spent, usedMs: usedMs + spent };
}

/**
 * An opening rule can give one player several steps in a row. A limit per move covers each step,
 * and an increment comes once, when the turn passes to the other player.
 */
export function afterStep(clock: Clock, control: TimeControl, turnPasses: boolean): Clock {
  if (control.kind === 'per-move') return { ...clock, remainingMs: control.moveMs };
  if (!turnPasses) return clock;
  return { ...clock, remainingMs: clock.remainingMs + incrementMs(control) };
}

export function isLow(clock: Clock, control: TimeControl): boolean {
  return clock.remainingMs <= Math.min(startingMs(control) * LOW_SHARE, LOW_AT_MOST_MS);
}
