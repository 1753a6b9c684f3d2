import { type Endpoint, expose } from 'comlink';
import { type Core, instantiateWasm } from './core.ts';
import { type Job, loadJob } from './job.ts';
import { type Parameters, writeParameters } from './parameters.ts';

export interface HelperSetUp {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  /** From 1. */
  readonly thread: number;
  readonly region: number;
  readonly parameters: Parameters;
  /** Shared: a flag that stops every helper, then each one's count of batches. */
  readonly signals: Int32Array;
}

export const STOP_SIGNAL = 0;
export const HELPER_BATCH = 256;

/** An extra thread of the search. It adds to the shared table, and its own result is not used. */
export class Helper {
  #core?: Core;
  #thread = 0;

  async start(setUp: HelperSetUp): Promise<void> {
    const { module, memory, thread, region, parameters, signals } = setUp;
    const core = await instantiateWasm(module, memory, region);
    writeParameters(core.exports, parameters);
    core.supervisor = {
      allowNodes(): number {
        if (Atomics.load(signals, STOP_SIGNAL)) return 0;
        Atomics.add(signals, thread, 1);
        return HELPER_BATCH;
      },
      finishDepth: () => true,
    };
    this.#core = core;
    this.#thread = thread;
  }

  search(job: Job): void {
    if (!this.#core) return;
    loadJob(this.#core.exports, job);
    this.#core.exports.deepen(1, 0, job.seed, 1 + (this.#thread % 4));
  }
}

export function serveHelper(endpoint: Endpoint): void {
  expose(new Helper(), endpoint);
}
