import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { EngineError } from '../../lib/engine/error.ts';
import type { EngineHost, JsCoreFactory } from '../../lib/engine/host.ts';
import { endpointOf } from './endpoint.ts';
import { packageFile } from './package-file.ts';
import { startWorker } from './start-worker.ts';

async function load<T>(what: string, file: string, read: (path: string) => Promise<T>): Promise<T> {
  const path = packageFile(file);
  try {
    return await read(path);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const missing = code === 'ENOENT' || code === 'ERR_MODULE_NOT_FOUND';
    const fault = missing ? 'is missing' : `could not be read (${message})`;
    throw new EngineError('load-failed', `The engine's ${what} ${path} ${fault}.`);
  }
}

async function readBytes(path: string): Promise<Uint8Array> {
  return new Uint8Array(await readFile(path));
}

async function importFactory(path: string): Promise<JsCoreFactory> {
  return (await import(pathToFileURL(path).href)).default;
}

export const nodeHost: EngineHost = {
  loadWasm: (build) => load('core', `build/core/${build}.wasm`, readBytes),
  loadJs: () => load('core', 'build/core/js.js', importFactory),
  loadWeights: () => load('weight file', 'weights/wuzi.bin', readBytes),
  spawnHelper() {
    const worker = startWorker(new URL('./helper.worker.ts', import.meta.url));
    // The engine drops a helper that stops answering, and goes on with the rest.
    worker.on('error', () => undefined);
    return { endpoint: endpointOf(worker), terminate: () => void worker.terminate() };
  },
};
