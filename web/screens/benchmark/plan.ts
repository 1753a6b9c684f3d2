import {
  type Backend,
  BACKENDS,
  type EngineOptions,
  SEARCH_STAGES,
  type SearchRequest,
  type SearchStage,
} from '../../../lib/engine/api.ts';
import { BENCH_SEARCHES } from '../../../lib/engine/bench.ts';

/** One bar of a chart: some searches, on an engine of their own. */
export interface TrialPlan<Subject> {
  readonly subject: Subject;
  readonly options: EngineOptions;
  readonly searches: readonly SearchRequest[];
  /** A browser without a JIT is some fifty times slower, so no trial is bound by depth alone. */
  readonly budgetMs: number;
}

export interface Device {
  readonly backends: readonly Backend[];
  readonly cores: number;
  readonly sharesMemory: boolean;
}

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

export function planBuilds({ backends }: Device): TrialPlan<Backend>[] {
  return BACKENDS.filter((backend) => backends.includes(backend)).map((backend) => ({
    subject: backend,
    options: { backend },
    searches: BENCH_SEARCHES,
    budgetMs: BUILD_BUDGET_MS,
  }));
}

/** Limited by time: threads share their work by chance, so no two runs enter the same nodes. */
export function planThreads({ backends, cores, sharesMemory }: Device): TrialPlan<number>[] {
  if (!sharesMemory || !backends.includes('simd')) return [];
  const limits = { timeMs: THREAD_SEARCH_MS };
  const searches = BENCH_SEARCHES.slice(0, 2).map((search) => ({ ...search, limits }));
  return THREAD_COUNTS.filter((threads) => threads <= Math.max(cores, 2)).map((threads) => ({
    subject: threads,
    options: { backend: 'simd', threads },
    searches,
    budgetMs: BUILD_BUDGET_MS,
  }));
}

export function planStages(): TrialPlan<SearchStage>[] {
  return SEARCH_STAGES.map((stage) => ({
    subject: stage,
    options: {},
    searches: [{ ...STAGE_SEARCH, stage }],
    budgetMs: STAGE_BUDGET_MS,
  }));
}
