import type { Backend, SearchStage } from '../../../lib/engine/api.ts';
import { type Device, planBuilds, planStages, planThreads } from './plan.ts';
import { Trial } from './trial.svelte.ts';

type Status = 'ready' | 'running' | 'finished' | 'cancelled';

/** One run of every trial. They run one after another, so that none takes a core from another. */
export class Benchmark {
  readonly builds: readonly Trial<Backend>[];
  readonly threads: readonly Trial<number>[];
  readonly stages: readonly Trial<SearchStage>[];
  status = $state<Status>('ready');
  readonly #cancellation = new AbortController();

  constructor(device: Device) {
    this.builds = planBuilds(device).map((plan) => new Trial(plan));
    this.threads = planThreads(device).map((plan) => new Trial(plan));
    this.stages = planStages().map((plan) => new Trial(plan));
  }

  get trials(): Trial<unknown>[] {
    return [...this.builds, ...this.threads, ...this.stages];
  }

  /** From 0 to 1. */
  get progress(): number {
    const searches = (trial: Trial<unknown>): number => trial.plan.searches.length;
    const done = this.trials.reduce((sum, trial) => sum + trial.progress * searches(trial), 0);
    return done / this.trials.reduce((sum, trial) => sum + searches(trial), 0);
  }

  async run(): Promise<void> {
    const { signal } = this.#cancellation;
    this.status = 'running';
    for (const trial of this.trials) {
      await trial.run(signal);
      if (signal.aborted) return;
    }
    this.status = 'finished';
  }

  cancel(): void {
    this.#cancellation.abort();
    this.status = 'cancelled';
  }
}
