import type { Engine, EngineOptions } from '../api.ts';
import { EngineError } from '../error.ts';
import { RemoteSearch } from './remote-search.ts';
import { snapshot } from './snapshot.ts';
import type { StopSwitch } from './stop.ts';
import type { SpawnWorker } from './connection.ts';
import { WorkerQueue } from './queue.ts';

export interface ClientPlatform {
  readonly spawn: SpawnWorker;
  createStopSwitch(): StopSwitch;
}

/** A search sends heartbeats, so a short silence already means trouble. */
const SEARCH_PATIENCE_MS = 3000;
/** Each retry waits this many times longer, in case the device is only very slow. */
const PATIENCE_GROWTH = 4;

/** An engine that runs in a worker, and outlives it. */
export async function createWorkerEngine(
  platform: ClientPlatform,
  options: EngineOptions = {},
): Promise<Engine> {
  const queue = new WorkerQueue(platform.spawn, snapshot(options));
  const { backend, threads } = await queue.start();
  return {
    backend,
    threads,
    async search(request, controls) {
      if (controls?.signal && typeof controls.signal.addEventListener !== 'function') {
        throw new EngineError('bad-option', 'The signal must be an AbortSignal.');
      }
      const search = new RemoteSearch(snapshot(request), controls ?? {});
      const answer = queue.enqueue((connection, retries) => {
        const patienceMs = SEARCH_PATIENCE_MS * PATIENCE_GROWTH ** retries;
        return search.attempt(connection, platform.createStopSwitch(), patienceMs);
      });
      return Promise.race([answer, search.standIn]);
    },
    async policy(query) {
      const copy = snapshot(query);
      return queue.call((service) => service.policy(copy));
    },
    clear: () => queue.call((service) => service.clear()),
    memoryBytes: () => queue.call((service) => service.memoryBytes()),
    dispose: async () => queue.dispose(),
  };
}
