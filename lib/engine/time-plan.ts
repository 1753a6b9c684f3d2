import { clamp } from '../base/clamp.ts';
import type { SearchLimits } from './api.ts';

/** The search is cut off at `hardMs`, and does not begin another depth after `softMs`. */
export interface TimePlan {
  readonly hardMs: number;
  /** For a best move that has held for this many depths, and a score that fell by this much. */
  softMs(stableDepths: number, scoreDrop: number): number;
}

/** Most games are decided within this many more moves. Longer ones get ever smaller shares. */
const MOVES_TO_PLAN_FOR = 18;

/** Kept back on the clock for the answer's way to whoever keeps the time. */
const RESERVE_MS = 50;

/** A depth begun later than this share of a per-move limit rarely gets through its first move. */
const LAST_START = 0.85;

function urgency(stableDepths: number, scoreDrop: number): number {
  const doubt = Math.max(0.45, 1.2 - 0.12 * stableDepths);
  return doubt * (1 + clamp(scoreDrop, 0, 100) / 100);
}

export function planTime({ timeMs = Infinity, clock }: SearchLimits): TimePlan {
  if (!clock) return { hardMs: timeMs, softMs: () => timeMs * LAST_START };
  const usableMs = Math.max(0, clock.remainingMs - RESERVE_MS);
  const shareMs = usableMs / MOVES_TO_PLAN_FOR + 0.8 * (clock.incrementMs ?? 0);
  return {
    hardMs: Math.min(timeMs, 3 * shareMs, usableMs / 2),
    softMs: (stableDepths, scoreDrop) =>
      Math.min(timeMs * LAST_START, shareMs * urgency(stableDepths, scoreDrop)),
  };
}
