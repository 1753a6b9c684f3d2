import { hasWebAssembly } from '../base/webassembly.ts';
import type { Backend } from './api.ts';
import { EngineError } from './error.ts';

/** A module with one function, which returns a vector. */
const SIMD_PROBE = new Uint8Array([
  ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
  ...[1, 5, 1, 0x60, 0, 1, 0x7b],
  ...[3, 2, 1, 0],
  ...[10, 8, 1, 6, 0, 0x41, 0, 0xfd, 0x0f, 0x0b],
]);

/** The builds that can run here, fastest first. */
export function supportedBackends(): Backend[] {
  if (!hasWebAssembly()) return ['js'];
  return WebAssembly.validate(SIMD_PROBE) ? ['simd', 'wasm', 'js'] : ['wasm', 'js'];
}

/** The builds to try for a request, in order. */
export function backendsFor(wanted: Backend | 'auto'): Backend[] {
  const supported = supportedBackends();
  if (wanted === 'auto') return supported;
  if (supported.includes(wanted)) return [wanted];
  const missing = wanted === 'simd' ? 'WebAssembly SIMD' : 'WebAssembly';
  throw new EngineError('backend-unavailable', `The ${wanted} build needs ${missing}.`);
}
