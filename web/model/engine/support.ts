import { supportedBackends } from '../../../lib/engine/backends.ts';
import { MAX_THREADS } from '../../../lib/engine/validate.ts';

/** Threads share memory, which only an isolated page may do, and only the SIMD build has them. */
export function availableThreads(): number {
  const possible = globalThis.crossOriginIsolated && supportedBackends().includes('simd');
  return possible ? Math.min(navigator.hardwareConcurrency || 1, MAX_THREADS) : 1;
}
