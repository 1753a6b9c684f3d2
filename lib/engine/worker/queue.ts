import { Queue } from '../../base/queue.ts';
import type { EngineOptions } from '../api.ts';
import { EngineError } from '../error.ts';
import { type Call, Connection, isCrash, type SpawnWorker } from './connection.ts';
import type { EngineTraits } from './protocol.ts';

type Task<T> = (connection: Connection, retries: number) => Promise<T>;

const MOST_RETRIES = 2;
/** A start may download the core over a slow network, and build its tables without a JIT. */
const START_PATIENCE_MS = 120_000;
const CALL_PATIENCE_MS = 15_000;

/** Runs tasks in order on a started worker, and replaces the worker when it dies. */
export class WorkerQueue {
  readonly #spawn: SpawnWorker;
  readonly #options: EngineOptions;
  readonly #queue = new Queue();
  #connection: Connection | undefined;
  #traits!: EngineTraits;
  #disposed: EngineError | undefined;

  constructor(spawn: SpawnWorker, options: EngineOptions) {
    this.#spawn = spawn;
    this.#options = options;
  }

  async start(): Promise<EngineTraits> {
    try {
      return await this.enqueue(async () => this.#traits);
    } catch (error) {
      throw isCrash(error) ? new EngineError('load-failed', error.message) : error;
    }
  }

  call<T>(call: Call<T>): Promise<T> {
    return this.enqueue((connection) => connection.call(call, { patienceMs: CALL_PATIENCE_MS }));
  }

  enqueue<T>(task: Task<T>): Promise<T> {
    return this.#queue.run(() => this.#run(task));
  }

  /** As `enqueue`, but if the signal is aborted while the task waits, `unstarted` answers for it. */
  enqueueAbortable<T>(
    task: Task<T>,
    signal: AbortSignal | undefined,
    unstarted: () => T,
  ): Promise<T> {
    const mustWait = !this.#disposed && (this.#queue.length > 0 || !this.#connection?.isOpen);
    if (!signal || !mustWait) return this.enqueue(task);
    return new Promise((resolve, reject) => {
      const answer = (): void => resolve(Promise.resolve().then(unstarted));
      if (signal.aborted) return answer();
      signal.addEventListener('abort', answer);
      const stopListening = (): void => signal.removeEventListener('abort', answer);
      let hasBegun = false;
      const unlessAnswered: Task<T> = (connection, retries) => {
        if (!hasBegun) signal.throwIfAborted();
        hasBegun = true;
        stopListening();
        return task(connection, retries);
      };
      this.enqueue(unlessAnswered).then(resolve, reject).finally(stopListening);
    });
  }

  /** Does not wait its turn, because a search with no limit would never give it up. */
  dispose(): void {
    this.#disposed = new EngineError('disposed', 'The engine has been disposed.');
    this.#connection?.close(this.#disposed);
  }

  async #run<T>(task: Task<T>): Promise<T> {
    for (let retries = 0; ; retries++) {
      try {
        return await task(await this.#connect(), retries);
      } catch (error) {
        if (!isCrash(error) || retries === MOST_RETRIES) throw error;
      }
    }
  }

  async #connect(): Promise<Connection> {
    if (this.#disposed) throw this.#disposed;
    if (this.#connection?.isOpen) return this.#connection;
    const connection = (this.#connection = this.#newConnection());
    try {
      this.#traits = await connection.call((service) => service.start(this.#options), {
        patienceMs: START_PATIENCE_MS,
      });
      return connection;
    } catch (error) {
      connection.kill('it did not start');
      throw error;
    }
  }

  #newConnection(): Connection {
    try {
      return new Connection(this.#spawn);
    } catch (error) {
      throw new EngineError('load-failed', `The engine's worker could not start (${error}).`);
    }
  }
}
