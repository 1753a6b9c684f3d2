/** Stops a timer. It is safe to call twice, and after the timer has run. */
export type Cancel = () => void;

/** The time and the timers that a module is handed, so that a test can run it on a fake clock. */
export interface Timers {
  /** Milliseconds since 1970. */
  now(): number;
  after(ms: number, callback: () => void): Cancel;
  every(ms: number, callback: () => void): Cancel;
}

export const realTimers: Timers = {
  now: () => Date.now(),
  after(ms, callback) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
  every(ms, callback) {
    const timer = setInterval(callback, ms);
    return () => clearInterval(timer);
  },
};

export function sleep(timers: Timers, ms: number): Promise<void> {
  return new Promise((resolve) => timers.after(ms, resolve));
}
