import { hasWebAssembly } from '../../lib/base/webassembly.ts';
import type { Engine, EngineOptions } from '../../lib/engine/api.ts';
import { createWorkerEngine } from '../../lib/engine/worker/client.ts';
import type { EngineWorker, WorkerEvents } from '../../lib/engine/worker/connection.ts';
import { createStopSwitch } from './stop.ts';

function spawn({ onMessage, onDeath }: WorkerEvents): EngineWorker {
  const worker = new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }) => onMessage(data));
  worker.addEventListener('messageerror', () => onDeath('its message could not be read'));
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    onDeath(event.message || 'its script could not be loaded');
  });
  return { endpoint: worker, terminate: () => worker.terminate() };
}

/** Starts the engine in a worker, which downloads the weights and the one build that it uses. */
export function createEngine(options?: EngineOptions): Promise<Engine> {
  // An extension that takes WebAssembly from the page may not reach its workers.
  const withoutWasm = !hasWebAssembly() && (options?.backend ?? 'auto') === 'auto';
  const chosen: EngineOptions | undefined = withoutWasm ? { ...options, backend: 'js' } : options;
  return createWorkerEngine({ spawn, createStopSwitch }, chosen);
}
