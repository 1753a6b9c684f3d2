import type { Backend, Engine, SearchRequest, SearchResult } from './api.ts';

/** Sets how long the bench takes: about ten seconds for the three builds together. */
const BENCH_DEPTH = 13;

/** Middle games in which the search proves no win, so that each runs to the full depth. */
const POSITIONS = [
  { rule: 'freestyle', position: 'l5j6k7j8m3h8j5k6l6i5i7l7j9f9' },
  { rule: 'freestyle', position: 'e9b7d10f6a10d11a6f8e11e10f9f12e5g9' },
  { rule: 'standard', position: 'k12l10j12i12l12k13j13l11k10j11f9k8j8l7' },
  { rule: 'standard', position: 'm6k10j10k8n9m5l8k9k11k7k6l6j8l11' },
  { rule: 'renju', position: 'l4i2i6n5m2n2g1i5f5f6e4g6d6h5' },
  { rule: 'renju', position: 'e10i9h8e8j9h6h10h11g6i8f11f10j11i7' },
] as const;

/** Limited by depth and not by nodes, so that the node count changes whenever the search does. */
export const BENCH_SEARCHES: readonly SearchRequest[] = POSITIONS.map((query) => ({
  ...query,
  limits: { depth: BENCH_DEPTH },
  analyse: true,
}));

interface BenchControls {
  readonly signal?: AbortSignal;
  /** Called after each search. */
  readonly onProgress?: (done: number, total: number) => void;
}

export interface BenchResult {
  readonly backend: Backend;
  /** The bench signature, when every search finished on one thread. */
  readonly nodes: number;
  readonly ms: number;
  /** The searches that reached their limit. One that was aborted counts only in the totals. */
  readonly finished: readonly SearchResult[];
}

/** Runs each search from an empty table. Aborting resolves with what has been measured. */
export async function runBench(
  engine: Engine,
  { signal, onProgress }: BenchControls = {},
  searches: readonly SearchRequest[] = BENCH_SEARCHES,
): Promise<BenchResult> {
  const finished: SearchResult[] = [];
  let nodes = 0;
  let ms = 0;
  for (const request of searches) {
    await engine.clear();
    const result = await engine.search(request, { signal });
    nodes += result.nodes;
    ms += result.ms;
    if (signal?.aborted) break;
    finished.push(result);
    onProgress?.(finished.length, searches.length);
  }
  return { backend: engine.backend, nodes, ms, finished };
}
