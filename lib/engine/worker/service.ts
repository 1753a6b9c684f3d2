import { type Endpoint, expose } from 'comlink';
import { failure, success } from '../../base/result.ts';
import type { EngineOptions } from '../api.ts';
import { EngineError } from '../error.ts';
import type { LocalEngine } from '../local.ts';
import { type EngineService, HEARTBEAT_MS, type Notice, type Reply } from './protocol.ts';
import type { StopToken } from './stop.ts';

interface ServicePlatform {
  openEngine(options: EngineOptions): Promise<LocalEngine>;
  /** Returns a test that is cheap enough to run every millisecond. */
  watchStop(token: StopToken): () => boolean;
}

async function reply<T>(work: () => Promise<T>): Promise<Reply<T>> {
  try {
    return success(await work());
  } catch (error) {
    if (!(error instanceof EngineError) || error.code === 'crashed') throw error;
    return failure({ code: error.code, message: error.message });
  }
}

/** The body of the engine's worker. */
export function serveEngine(endpoint: Endpoint, platform: ServicePlatform): void {
  let engine: LocalEngine;
  let notifiedAt = 0;

  function notify(notice: Notice): void {
    notifiedAt = performance.now();
    endpoint.postMessage(notice);
  }

  function watchWithHeartbeat(token: StopToken): () => boolean {
    const isStopped = platform.watchStop(token);
    return () => {
      if (performance.now() - notifiedAt > HEARTBEAT_MS) notify({ notice: 'alive' });
      return isStopped();
    };
  }

  const service: EngineService = {
    start: (options) =>
      reply(async () => {
        engine = await platform.openEngine(options);
        return { backend: engine.backend, threads: engine.threads };
      }),
    search: (request, token) =>
      reply(() =>
        engine.search(request, {
          onProgress: (report) => notify({ notice: 'progress', report }),
          shouldStop: watchWithHeartbeat(token),
        }),
      ),
    solve: (request, token) =>
      reply(() => engine.solve(request, { shouldStop: watchWithHeartbeat(token) })),
    policy: (query) => reply(() => engine.policy(query)),
    clear: () => reply(() => engine.clear()),
    memoryBytes: () => reply(() => engine.memoryBytes()),
  };
  expose(service, endpoint);
}
