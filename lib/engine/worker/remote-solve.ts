import type { Solution, SolveRequest } from '../api.ts';
import { type Connection, isCrash } from './connection.ts';
import { KILL_AFTER_MS, type StopSwitch } from './stop.ts';

interface SolveOptions {
  readonly signal: AbortSignal | undefined;
  readonly patienceMs: number;
}

/** Runs the solver on one worker. An abort is answered even if the worker has to be ended. */
export async function solveRemotely(
  connection: Connection,
  request: SolveRequest,
  stopSwitch: StopSwitch,
  { signal, patienceMs }: SolveOptions,
): Promise<Solution> {
  const startedAt = performance.now();
  let killer: ReturnType<typeof setTimeout> | undefined;
  const stop = (): void => {
    stopSwitch.stop();
    killer = setTimeout(() => connection.kill('it did not stop'), KILL_AFTER_MS);
  };
  if (signal?.aborted) stop();
  signal?.addEventListener('abort', stop);
  try {
    const { token } = stopSwitch;
    return await connection.call((service) => service.solve(request, token), { patienceMs });
  } catch (error) {
    if (!isCrash(error) || !signal?.aborted) throw error;
    return { result: 'unknown', line: [], nodes: 0, ms: performance.now() - startedAt };
  } finally {
    signal?.removeEventListener('abort', stop);
    clearTimeout(killer);
    stopSwitch.stop();
  }
}
