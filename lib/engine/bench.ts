import type { Backend, Engine, SearchRequest, SearchResult } from './api.ts';

/** Sets how long the bench takes: about ten seconds for the three builds together. */
export const BENCH_DEPTH = 10;

const POSITIONS = [{ rule: 'freestyle', position: 'h8i9h7' }] as const;

/** Limited by depth and not by nodes, so that the node count changes whenever the search does. */
export const BENCH_SEARCHES: readonly SearchRequest[] = POSITIONS.map((query) => ({
  ...query,
  limits: { depth: BENCH_DEPTH },
  analyse: true,
}));

export interface BenchControls {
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
