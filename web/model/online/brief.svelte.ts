import type { Cancel, Timers } from '../../../lib/clock/timers.ts';

export const BRIEF_MS = 8000;

/** A value that goes away by itself, as a refusal must before it stops being true. */
export class Brief<Value> {
  #current = $state.raw<Value>();
  #cancel: Cancel | undefined;
  readonly #timers: Timers;

  constructor(timers: Timers) {
    this.#timers = timers;
  }

  get current(): Value | undefined {
    return this.#current;
  }

  set current(value: Value | undefined) {
    this.#cancel?.();
    this.#current = value;
    this.#cancel =
      value === undefined
        ? undefined
        : this.#timers.after(BRIEF_MS, () => (this.#current = undefined));
  }
}
