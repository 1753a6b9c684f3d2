/** Refused messages count too, so a sender that will not slow down runs up a debt. */
const FLOOD_DEBT = 200;

/** A token bucket that holds two seconds' worth. */
export class RateLimit {
  readonly #perSecond: number;
  #tokens: number;
  #filledAt = -Infinity;

  constructor(perSecond: number) {
    this.#perSecond = perSecond;
    this.#tokens = 2 * perSecond;
  }

  take(now: number): 'allowed' | 'refused' | 'flood' {
    // The system's clock can be set back.
    const earned = (Math.max(0, now - this.#filledAt) * this.#perSecond) / 1000;
    this.#tokens = Math.min(2 * this.#perSecond, this.#tokens + earned) - 1;
    this.#filledAt = now;
    if (this.#tokens >= 0) return 'allowed';
    return this.#tokens < -FLOOD_DEBT ? 'flood' : 'refused';
  }
}
