import type { Engine, EngineOptions } from '../api.ts';
import { EngineError } from '../error.ts';
import { unstartedSearch, unstartedSolve } from './unstarted.ts';
import { RemoteSearch } from './remote-search.ts';
import { solveRemotely } from './remote-solve.ts';
import { snapshot } from './snapshot.ts';
import type { StopSwitch } from './stop.ts';
import type { SpawnWorker } from './connection.ts';
import { WorkerQueue } from './queue.ts';

interface ClientPlatform {
  readonly spawn: SpawnWorker;
  createStopSwitch(): StopSwitch;
}

/** A search sends heartbeats, so a short silence already means trouble. */
const SEARCH_PATIENCE_MS = 3000;
/** Each retry waits this many times longer, in case the device is only very slow. */
const PATIENCE_GROWTH = 4;

function patienceAfter(retries: number): number {
  return SEARCH_PATIENCE_MS * PATIENCE_GROWTH ** retries;
}

function checkSignal(signal: AbortSignal | undefined): void {
  if (!signal || typeof signal.addEventListener === 'function') return;
  throw new EngineError('bad-option', 'The signal must be an AbortSignal.');
}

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
      checkSignal(controls?.signal);
      const copy = snapshot(request);
      const search = new RemoteSearch(copy, controls ?? {});
      const answer = queue.enqueueAbortable(
        (connection, retries) =>
          search.attempt(connection, platform.createStopSwitch(), patienceAfter(retries)),
        controls?.signal,
        () => unstartedSearch(copy),
      );
      return Promise.race([answer, search.standIn]);
    },
    async solve(request, controls) {
      checkSignal(controls?.signal);
      const copy = snapshot(request);
      return queue.enqueueAbortable(
        (connection, retries) =>
          solveRemotely(connection, copy, platform.createStopSwitch(), {
            signal: controls?.signal,
            patienceMs: patienceAfter(retries),
          }),
        controls?.signal,
        () => unstartedSolve(copy),
      );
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
