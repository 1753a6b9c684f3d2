import { setImmediate } from 'node:timers/promises';
import type { Cancel, Timers } from '../../../lib/clock/timers.ts';

interface Timer {
  readonly at: number;
  readonly callback: () => void;
}

/** A clock that moves only when it is told to. Timers that are due together run in the order set. */
export class FakeTimers implements Timers {
  #now: number;
  /** The latest first, so that taking the next one, or adding one that is due soon, moves little. */
  readonly #waiting: Timer[] = [];

  constructor(now = Date.UTC(2027, 0, 1)) {
    this.#now = now;
  }

  /** How many timers have neither run nor been cancelled. */
  get pending(): number {
    return this.#waiting.length;
  }

  now(): number {
    return this.#now;
  }

  after(ms: number, callback: () => void): Cancel {
    const timer = { at: this.#now + Math.max(0, ms), callback };
    this.#waiting.splice(this.#waiting.findLastIndex(({ at }) => at > timer.at) + 1, 0, timer);
    return () => {
      const index = this.#waiting.lastIndexOf(timer);
      if (index >= 0) this.#waiting.splice(index, 1);
    };
  }

  every(ms: number, callback: () => void): Cancel {
    const repeat = () => {
      cancel = this.after(Math.max(1, ms), repeat);
      callback();
    };
    let cancel = this.after(Math.max(1, ms), repeat);
    return () => cancel();
  }

  /** Runs each timer that falls due, and lets the promises that it starts settle before the next. */
  async advance(ms = 0): Promise<void> {
    const end = this.#now + ms;
    await setImmediate();
    while (await this.#runNext(end));
    this.#now = Math.max(this.#now, end);
  }

  /** Advances just as far as the promise needs, and fails if that is more than `limitMs`. */
  async until<Value>(promise: Promise<Value>, limitMs = 60_000): Promise<Value> {
    const end = this.#now + limitMs;
    let isSettled = false;
    const settle = () => (isSettled = true);
    promise.then(settle, settle);
    await setImmediate();
    while (!isSettled) {
      if (!(await this.#runNext(end))) throw new Error(`Still waiting after ${limitMs} ms.`);
    }
    return promise;
  }

  /** Moves the time without running anything, as when a device sleeps. Timers then run late. */
  jump(ms: number): void {
    this.#now += ms;
  }

  async #runNext(end: number): Promise<boolean> {
    const timer = this.#waiting.at(-1);
    if (!timer || timer.at > end) return false;
    this.#waiting.pop();
    this.#now = Math.max(this.#now, timer.at);
    timer.callback();
    await setImmediate();
    return true;
  }
}
