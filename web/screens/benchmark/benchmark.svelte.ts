import { BACKENDS, SEARCH_STAGES, type SearchRequest } from '../../../lib/engine/api.ts';
import { supportedBackends } from '../../../lib/engine/backends.ts';
import { BENCH_SEARCHES } from '../../../lib/engine/bench.ts';
import { compareBuilds, type Agreement } from './figures.ts';
import { t } from './messages.ts';
import { Trial } from './trial.svelte.ts';

/** Transpositions begin to pay at this depth. */
export const STAGE_DEPTH = 4;
/** On a full-size board plain minimax would need minutes for it. */
export const STAGE_SIZE = 7;

const STAGE_SEARCH: SearchRequest = {
  position: 'd4c3e3c5c4e4d2b4f4c1d3d5',
  size: STAGE_SIZE,
  rule: 'freestyle',
  limits: { depth: STAGE_DEPTH },
  analyse: true,
};

const BUILD_BUDGET_MS = 15_000;
const STAGE_BUDGET_MS = 5000;
const THREAD_SEARCH_MS = 750;
const THREAD_COUNTS = [1, 2, 4, 8];

function buildTrials(): Trial[] {
  return BACKENDS.filter((backend) => supportedBackends().includes(backend)).map(
    (backend) =>
      new Trial({
        name: () => t.build[backend],
        options: { backend },
        searches: BENCH_SEARCHES,
        budgetMs: BUILD_BUDGET_MS,
      }),
  );
}

/** Limited by time: threads share their work by chance, so no two runs enter the same nodes. */
function threadTrials(): Trial[] {
  if (!crossOriginIsolated || !supportedBackends().includes('simd')) return [];
  const limits = { timeMs: THREAD_SEARCH_MS };
  return THREAD_COUNTS.filter((count) => count <= Math.max(navigator.hardwareConcurrency, 2)).map(
    (threads) =>
      new Trial({
        name: () => t.threads(threads),
        options: { backend: 'simd', threads },
        searches: BENCH_SEARCHES.slice(0, 2).map((search) => ({ ...search, limits })),
        budgetMs: BUILD_BUDGET_MS,
      }),
  );
}

function stageTrials(): Trial[] {
  return SEARCH_STAGES.map(
    (stage) =>
      new Trial({
        name: () => t.stage[stage],
        note: () => t.stageNote[stage],
        searches: [{ ...STAGE_SEARCH, stage }],
        budgetMs: STAGE_BUDGET_MS,
      }),
  );
}

/** One run of every trial. They run one after another, so that none takes a core from another. */
export class Benchmark {
  readonly builds: readonly Trial[] = buildTrials();
  readonly threads: readonly Trial[] = threadTrials();
  readonly stages: readonly Trial[] = stageTrials();
  readonly trials: readonly Trial[] = [...this.builds, ...this.threads, ...this.stages];
  status: 'ready' | 'running' | 'finished' | 'cancelled' = $state('ready');
  readonly #cancellation = new AbortController();

  /** From 0 to 1. */
  get progress(): number {
    const done = this.trials.reduce((sum, { searchesDone }) => sum + searchesDone, 0);
    return done / this.trials.flatMap(({ plan }) => plan.searches).length;
  }

  get agreement(): Agreement | undefined {
    return compareBuilds(this.builds.flatMap(({ result }) => result ?? []));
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
