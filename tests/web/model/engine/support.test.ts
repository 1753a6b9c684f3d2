import { afterEach, expect, test, vi } from 'vitest';
import { availableThreads } from '../../../../web/model/engine/support.ts';

afterEach(() => vi.unstubAllGlobals());

test.each([
  { isolated: true, simd: true, threads: 4 },
  { isolated: true, simd: false, threads: 1 },
  { isolated: false, simd: true, threads: 1 },
])('isolated: $isolated, SIMD: $simd offers $threads of 4 cores', ({ isolated, simd, threads }) => {
  vi.stubGlobal('navigator', { hardwareConcurrency: 4 });
  vi.stubGlobal('crossOriginIsolated', isolated);
  vi.stubGlobal('WebAssembly', { Module: WebAssembly.Module, validate: () => simd });
  expect(availableThreads()).toBe(threads);
});
