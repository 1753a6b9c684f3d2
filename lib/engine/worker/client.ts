import type { Engine, EngineOptions } from '../api.ts';
import { EngineError } from '../error.ts';
import { RemoteSearch } from './remote-search.ts';
import { snapshot } from './snapshot.ts';
import type { StopSwitch } from './stop.ts';
import type { SpawnWorker } from './connection.ts';
import { Supervisor } from './supervisor.ts';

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
  const supervisor = new Supervisor(platform.spawn, snapshot(options));
  const { backend, threads } = await supervisor.start();
  return {
    backend,
    threads,
    async search(request, controls) {
      if (controls?.signal && typeof controls.signal.addEventListener !== 'function') {
        throw new EngineError('bad-option', 'The signal must be an AbortSignal.');
      }
      const search = new RemoteSearch(snapshot(request), controls ?? {});
      const answer = supervisor.enqueue((connection, retries) => {
        const patienceMs = SEARCH_PATIENCE_MS * PATIENCE_GROWTH ** retries;
        return search.attempt(connection, platform.createStopSwitch(), patienceMs);
      });
      return Promise.race([answer, search.standIn]);
    },
    async policy(query) {
      const copy = snapshot(query);
      return supervisor.call((service) => service.policy(copy));
    },
    clear: () => supervisor.call((service) => service.clear()),
    memoryBytes: () => supervisor.call((service) => service.memoryBytes()),
    dispose: async () => supervisor.dispose(),
  };
}
