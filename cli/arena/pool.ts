import { type Remote, wrap } from 'comlink';
import { endpointOf } from '../../platform/node/endpoint.ts';
import { startWorker } from '../../platform/node/start-worker.ts';
import type { Arena } from './arena.ts';

/** Runs `work` for each item, on as many arenas at once as there are workers. */
export async function inArenas<T>(
  workers: number,
  items: readonly T[],
  work: (arena: Remote<Arena>, item: T) => Promise<void>,
): Promise<void> {
  const queue = items.values();
  const threads = Array.from({ length: Math.min(workers, items.length) }, () =>
    startWorker(new URL('./arena.worker.ts', import.meta.url)),
  );
  try {
    await Promise.all(
      threads.map(async (thread) => {
        const arena = wrap<Arena>(endpointOf(thread));
        for (const item of queue) await work(arena, item);
      }),
    );
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}
