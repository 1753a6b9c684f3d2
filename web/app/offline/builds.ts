import { hasWebAssembly } from '../../../lib/base/webassembly.ts';
import { supportedBackends } from '../../../lib/engine/backends.ts';

/** The builds that games will load here. A service worker cannot see what its page is denied. */
export function buildsInUse(allThreads: boolean): string[] {
  const backend = hasWebAssembly() ? supportedBackends()[0] : 'js';
  return backend === 'simd' && allThreads && crossOriginIsolated ? [backend, 'threads'] : [backend];
}

/** The engine build that a file of the built app holds, if it holds one. */
export function buildIn(url: string): string | undefined {
  return /(?:^|\/)assets\/(simd|threads|wasm|js)-[\w-]+\.(?:wasm|js)$/.exec(url)?.[1];
}
