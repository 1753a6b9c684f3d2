import type { Engine, EngineOptions } from '../../lib/engine/api.ts';
import { createWorkerEngine } from '../../lib/engine/worker/client.ts';
import type { EngineWorker, WorkerEvents } from '../../lib/engine/worker/connection.ts';
import { createStopFlag } from '../../lib/engine/worker/stop.ts';
import { endpointOf } from './endpoint.ts';
import { startWorker } from './start-worker.ts';

function spawn({ onMessage, onDeath }: WorkerEvents): EngineWorker {
  const worker = startWorker(new URL('./engine.worker.ts', import.meta.url));
  worker.on('message', onMessage);
  worker.on('error', (error) => onDeath(error.message));
  worker.on('exit', (code) => onDeath(`it exited with code ${code}`));
  // This must follow the first `message` listener, which would undo it.
  worker.unref();
  return { endpoint: endpointOf(worker), terminate: () => void worker.terminate() };
}

/** Starts the engine in a worker. While it is idle it does not keep the process alive. */
export function createEngine(options?: EngineOptions): Promise<Engine> {
  return createWorkerEngine({ spawn, createStopSwitch: createStopFlag }, options);
}
