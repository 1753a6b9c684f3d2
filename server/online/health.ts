import { deny } from './denied.ts';
import type { Dependencies } from './dependencies.ts';
import { SILENCE_MS } from './roster.ts';

/** Whether the store works, and whether the clocks have been put right since it last did not. */
export class Health {
  /** When the store began to fail, until a round has given that time back to the players. */
  failedAt: number | undefined;
  readonly #dependencies: Dependencies;
  readonly #waiting: ((hasWorked: boolean) => void)[] = [];
  #lastFailedAt = -Infinity;
  /** The time up to which the clocks are known to be right. */
  #checkedAt = -Infinity;

  constructor(dependencies: Dependencies) {
    this.#dependencies = dependencies;
  }

  /** A store that hangs is as bad as one that fails. */
  get isGood(): boolean {
    return (
      this.failedAt === undefined && this.#dependencies.timers.now() - this.#checkedAt < SILENCE_MS
    );
  }

  /** `since` is when the work that failed began. */
  noteFailure(error: unknown, since: number): void {
    const { log, timers } = this.#dependencies;
    if (this.failedAt === undefined) log.error({ err: error }, 'the store has failed');
    this.failedAt = Math.min(this.failedAt ?? since, since);
    this.#lastFailedAt = timers.now();
  }

  /** A round that failed has checked nothing. */
  noteRound(startedAt: number, checkedAt?: number): void {
    const hasWorked = checkedAt !== undefined;
    this.#checkedAt = checkedAt ?? this.#checkedAt;
    // A failure during the round is left for the next one to make good.
    if (hasWorked && this.failedAt !== undefined && this.#lastFailedAt < startedAt) {
      this.failedAt = undefined;
      this.#dependencies.log.info('the store has recovered');
    }
    for (const wake of this.#waiting.splice(0)) wake(hasWorked);
  }

  /**
   * A move that came before an outage was made good would be charged for it, so it waits. The round
   * that is running may have begun too early, and the next one will do.
   */
  async whenGood(): Promise<void> {
    for (let rounds = 0; rounds < 2 && !this.isGood; rounds++) {
      if (!(await new Promise((wake) => this.#waiting.push(wake)))) break;
    }
    if (!this.isGood) deny('unavailable');
  }
}
