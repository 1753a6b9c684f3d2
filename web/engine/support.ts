/** Threads share memory, which only an isolated page may do. */
export function availableThreads(): number {
  const possible = globalThis.crossOriginIsolated && typeof WebAssembly === 'object';
  return possible ? Math.max(1, navigator.hardwareConcurrency) : 1;
}
