import { Worker, type WorkerOptions } from 'node:worker_threads';

/**
 * Starts the module at `new URL('./name.worker.ts', import.meta.url)` on a thread of its own.
 * The build points such URLs at the compiled file.
 */
export function startWorker(url: URL, options: WorkerOptions = {}): Worker {
  // A worker refuses some flags that it would inherit, such as --input-type.
  const settings = { execArgv: [], ...options };
  if (!url.pathname.endsWith('.ts')) return new Worker(url, settings);

  // On Node 20 a worker does not inherit its parent's TypeScript loader.
  const loader = JSON.stringify(import.meta.resolve('tsx/esm/api'));
  const source = `import(${loader}).then((tsx) => (tsx.register(), import(${JSON.stringify(url)})))`;
  return new Worker(source, { ...settings, eval: true });
}
