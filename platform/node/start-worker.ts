import { Worker, type WorkerOptions } from 'node:worker_threads';

/**
 * Starts the module at `new URL('./name.worker.ts', import.meta.url)` on a thread of its own.
 * The build points such URLs at the compiled file.
 */
export function startWorker(url: URL, options: WorkerOptions = {}): Worker {
  // A worker refuses some flags that it would inherit, such as --input-type.
  return new Worker(url, { execArgv: [], ...options });
}
