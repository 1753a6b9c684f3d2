import type { Engine } from '../../../lib/engine/api.ts';
import { type BenchResult, runBench } from '../../../lib/engine/bench.ts';
import { createEngine } from '../../../platform/browser/create-engine.ts';
import type { TrialPlan } from './plan.ts';

/** Browsers optimise code only once it has run, and the shortest trials would end before that. */
const WARM_UP_MS = 150;
const WARM_UP_DEPTH = 8;

/** A plan as it is carried out. */
export class Trial<Subject> {
  readonly plan: TrialPlan<Subject>;
  running = $state(false);
  /** From 0 to 1. */
  progress = $state(0);
  result = $state.raw<BenchResult>();
  failed = $state(false);

  constructor(plan: TrialPlan<Subject>) {
    this.plan = plan;
  }

  get ranOutOfTime(): boolean {
    return this.result !== undefined && this.result.finished.length < this.plan.searches.length;
  }

  /** A trial that is cancelled keeps no result. */
  async run(cancel: AbortSignal): Promise<void> {
    this.running = true;
    let engine: Engine | undefined;
    try {
      engine = await createEngine(this.plan.options);
      const result = await this.#measure(engine, cancel);
      if (!cancel.aborted) this.result = result;
    } catch (error) {
      console.error(error);
      this.failed = true;
    } finally {
      await engine?.dispose();
      this.running = false;
      this.progress = 1;
    }
  }

  async #measure(engine: Engine, cancel: AbortSignal): Promise<BenchResult> {
    const { searches, budgetMs } = this.plan;
    const limits = { timeMs: WARM_UP_MS, depth: WARM_UP_DEPTH };
    await engine.search({ ...searches[0], limits }, { signal: cancel });
    const signal = AbortSignal.any([cancel, AbortSignal.timeout(budgetMs)]);
    const onProgress = (done: number, total: number): void => {
      this.progress = done / total;
    };
    return runBench(engine, { signal, onProgress }, searches);
  }
}
