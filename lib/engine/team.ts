import { type Remote, wrap } from 'comlink';
import { THREAD_BYTES } from './core.ts';
import { type Helper, HELPER_BATCH, type HelperSetUp, STOP_SIGNAL } from './helper.ts';
import type { HelperThread } from './host.ts';
import type { Job } from './job.ts';

/** A worker that has died never answers, so every wait for one has an end. */
const START_TIMEOUT_MS = 10_000;
const STOP_TIMEOUT_MS = 1000;

interface Member {
  readonly thread: HelperThread;
  readonly helper: Remote<Helper>;
}

function succeedsWithin(work: Promise<unknown>, ms: number): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, false);
    const settle = (succeeded: boolean): void => {
      clearTimeout(timer);
      resolve(succeeded);
    };
    work.then(
      () => settle(true),
      () => settle(false),
    );
  });
}

/** The extra threads of a lazy SMP search. One that fails is dropped, and the rest go on. */
export class Team {
  #members: Member[] = [];
  #signals: Int32Array = new Int32Array(1);
  #searches: Promise<void>[] = [];

  get size(): number {
    return this.#members.length;
  }

  async recruit(
    threads: readonly HelperThread[],
    firstRegion: number,
    shared: Omit<HelperSetUp, 'thread' | 'region' | 'signals'>,
  ): Promise<void> {
    const signals = new Int32Array(new SharedArrayBuffer(4 * (1 + threads.length)));
    this.#signals = signals;
    this.#members = threads.map((thread) => ({ thread, helper: wrap<Helper>(thread.endpoint) }));
    const starts = this.#members.map(({ helper }, index) => {
      const region = firstRegion + index * THREAD_BYTES;
      return helper.start({ ...shared, thread: index + 1, region, signals });
    });
    await this.#keepThoseThatFinish(starts, START_TIMEOUT_MS);
  }

  start(job: Job): void {
    this.#searches = this.#members.map(({ helper }) => helper.search(job));
  }

  nodes(): number {
    let batches = 0;
    for (let thread = 1; thread < this.#signals.length; thread++) {
      batches += Atomics.load(this.#signals, thread);
    }
    return batches * HELPER_BATCH;
  }

  async stop(): Promise<void> {
    if (this.#searches.length === 0) return;
    Atomics.store(this.#signals, STOP_SIGNAL, 1);
    await this.#keepThoseThatFinish(this.#searches.splice(0), STOP_TIMEOUT_MS);
    this.#signals.fill(0);
  }

  disband(): void {
    for (const { thread } of this.#members.splice(0)) thread.terminate();
  }

  async #keepThoseThatFinish(work: readonly Promise<void>[], ms: number): Promise<void> {
    const finished = await Promise.all(work.map((task) => succeedsWithin(task, ms)));
    for (const [index, { thread }] of this.#members.entries()) {
      if (!finished[index]) thread.terminate();
    }
    this.#members = this.#members.filter((_, index) => finished[index]);
  }
}
