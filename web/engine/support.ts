import { MAX_THREADS } from '../../lib/engine/validate.ts';

/** Threads share memory, which only an isolated page may do. */
export function availableThreads(): number {
  const possible = globalThis.crossOriginIsolated && typeof WebAssembly === 'object';
  return possible ? Math.min(navigator.hardwareConcurrency || 1, MAX_THREADS) : 1;
}
