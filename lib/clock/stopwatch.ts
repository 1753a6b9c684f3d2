/**
 * Turns the caller's time, such as `Date.now()`, into milliseconds of play. Nothing ticks, so it
 * stays true in a background tab and across a reload.
 */
export type Stopwatch =
  | { readonly running: true; readonly zeroAt: number }
  | { readonly running: false; readonly elapsedMs: number };

export function runningFrom(elapsedMs: number, now: number): Stopwatch {
  return { running: true, zeroAt: Math.round(now) - elapsedMs };
}

export function stoppedAt(elapsedMs: number): Stopwatch {
  return { running: false, elapsedMs };
}

export function readStopwatch(stopwatch: Stopwatch, now: number): number {
  return stopwatch.running ? Math.round(now) - stopwatch.zeroAt : stopwatch.elapsedMs;
}
