import { type Endpoint, type Remote, wrap } from 'comlink';
import type { SearchReport } from '../api.ts';
import { EngineError } from '../error.ts';
import { type EngineService, HEARTBEAT_MS, type Notice, type Reply } from './protocol.ts';

export interface WorkerEvents {
  onMessage(message: unknown): void;
  onDeath(reason: string): void;
}

export interface EngineWorker {
  readonly endpoint: Endpoint;
  terminate(): void;
}

export type SpawnWorker = (events: WorkerEvents) => EngineWorker;
export type Call<T> = (service: Remote<EngineService>) => Promise<Reply<T>>;

interface CallOptions {
  /** How long the worker may be silent before it counts as dead. */
  readonly patienceMs: number;
  readonly onProgress?: (report: SearchReport) => void;
}

interface PendingCall extends CallOptions {
  silentMs: number;
  reject(error: EngineError): void;
}

export function isCrash(error: unknown): error is EngineError {
  return error instanceof EngineError && error.code === 'crashed';
}

/** One worker, from its start to its death. It takes one call at a time, and settles each. */
export class Connection {
  readonly #worker: EngineWorker;
  readonly #service: Remote<EngineService>;
  #pending: PendingCall | undefined;
  #closedBy: EngineError | undefined;

  constructor(spawn: SpawnWorker) {
    this.#worker = spawn({
      onMessage: (message) => this.#hear(message as Notice),
      onDeath: (reason) => this.kill(reason),
    });
    this.#service = wrap<EngineService>(this.#worker.endpoint);
  }

  get isOpen(): boolean {
    return this.#closedBy === undefined;
  }

  async call<T>(call: Call<T>, options: CallOptions): Promise<T> {
    if (this.#closedBy) throw this.#closedBy;
    // Silence is counted in ticks and not by the clock, so that a computer that slept or a thread
    // that was blocked does not blame the worker. The timer also keeps Node alive for the answer.
    const watchdog = setInterval(() => this.#tick(), HEARTBEAT_MS);
    try {
      const reply = await new Promise<Reply<T>>((resolve, reject) => {
        this.#pending = { ...options, silentMs: 0, reject };
        call(this.#service).then(resolve, (error: unknown) => this.kill(String(error)));
      });
      if (!reply.ok) throw new EngineError(reply.error.code, reply.error.message);
      return reply.value;
    } finally {
      clearInterval(watchdog);
      this.#pending = undefined;
    }
  }

  kill(reason: string): void {
    this.close(new EngineError('crashed', `The engine's worker failed (${reason}).`));
  }

  /** Ends the worker. The call in progress and all later ones reject with the error. */
  close(error: EngineError): void {
    if (this.#closedBy) return;
    this.#closedBy = error;
    this.#worker.terminate();
    this.#pending?.reject(error);
    this.#pending = undefined;
  }

  #hear(message: Notice): void {
    if (!this.#pending) return;
    this.#pending.silentMs = 0;
    if (message.notice === 'progress') this.#pending.onProgress?.(message.report);
  }

  #tick(): void {
    if (!this.#pending) return;
    this.#pending.silentMs += HEARTBEAT_MS;
    if (this.#pending.silentMs > this.#pending.patienceMs) this.kill('it stopped answering');
  }
}
