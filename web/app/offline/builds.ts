import { supportedBackends } from '../../../lib/engine/backends.ts';

const EMPTY_MODULE = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

/** A browser can have WebAssembly and still refuse to compile it, as under a security policy. */
function compilesWasm(): boolean {
  try {
    return new WebAssembly.Module(EMPTY_MODULE) instanceof WebAssembly.Module;
  } catch {
    return false;
  }
}

/** The builds that games will load here. A service worker cannot see what its page is denied. */
export function buildsInUse(threads: number): string[] {
  const backend = compilesWasm() ? supportedBackends()[0] : 'js';
  return backend === 'simd' && threads > 1 ? [backend, 'threads'] : [backend];
}

/** The engine build that a file of the built app holds, if it holds one. */
export function buildIn(url: string): string | undefined {
  return /(?:^|\/)assets\/(simd|threads|wasm|js)-[\w-]+\.(?:wasm|js)$/.exec(url)?.[1];
}
