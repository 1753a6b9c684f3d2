import { EngineError } from '../../lib/engine/error.ts';
import type { EngineHost, HelperThread, JsCoreFactory, WasmBuild } from '../../lib/engine/host.ts';

// A bundler finds these files only when each URL is spelt out. The JavaScript build is named by
// URL too: Vite's default worker format would inline an `import()`, and everyone would download it.
const WASM_URLS: Record<WasmBuild, URL> = {
  simd: new URL('../../build/core/simd.wasm', import.meta.url),
  wasm: new URL('../../build/core/wasm.wasm', import.meta.url),
  threads: new URL('../../build/core/threads.wasm', import.meta.url),
};
const JS_URL = new URL('../../build/core/js.js', import.meta.url);
const WEIGHTS_URL = new URL('../../weights/wuzi.bin', import.meta.url);

async function load<T>(what: string, url: URL, read: (url: URL) => Promise<T>): Promise<T> {
  try {
    return await read(url);
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    const message = `The engine's ${what} could not be downloaded from ${url} (${reason}).`;
    throw new EngineError('load-failed', message);
  }
}

/** However slow a download is, it fails only if nothing at all arrives for this long. */
const STALL_MS = 15_000;

export async function fetchBytes(url: URL): Promise<Uint8Array> {
  const stall = new AbortController();
  const watch = (): ReturnType<typeof setTimeout> =>
    setTimeout(() => stall.abort(new Error('it stalled')), STALL_MS);
  let timer = watch();
  try {
    const response = await fetch(url, { signal: stall.signal });
    if (!response.ok) throw new Error(`HTTP status ${response.status}`);
    const watched = new TransformStream({
      transform(chunk, output): void {
        clearTimeout(timer);
        timer = watch();
        output.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body?.pipeThrough(watched)).arrayBuffer());
  } finally {
    clearTimeout(timer);
  }
}

async function importFactory(url: URL): Promise<JsCoreFactory> {
  return (await import(/* @vite-ignore */ url.href)).default;
}

function spawnHelper(): HelperThread {
  const worker = new Worker(new URL('./helper.worker.ts', import.meta.url), { type: 'module' });
  // The engine drops a helper that stops answering, so its error need not end the engine too.
  worker.addEventListener('error', (event) => event.preventDefault());
  return { endpoint: worker, terminate: () => worker.terminate() };
}

export const browserHost: EngineHost = {
  loadWasm: (build) => load('core', WASM_URLS[build], fetchBytes),
  loadJs: () => load('core', JS_URL, importFactory),
  loadWeights: () => load('weight file', WEIGHTS_URL, fetchBytes),
  ...(globalThis.crossOriginIsolated && typeof Worker === 'function' && { spawnHelper }),
};
