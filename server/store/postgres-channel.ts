import pg from 'pg';
import type { Logger } from 'pino';
import { Queue } from '../../lib/base/queue.ts';
import type { Cancel, Timers } from '../../lib/clock/timers.ts';
import type { Channel } from './store.ts';

const CHECK_LISTENER_MS = 5000;
const LISTEN_AGAIN_MS = 250;

/** NOTIFY and LISTEN. It listens on a connection outside the pool, made again whenever it is lost. */
export class PostgresChannel implements Channel {
  readonly #pool: pg.Pool;
  readonly #outbox: string[] = [];
  readonly #sending = new Queue();
  readonly #name: string;
  readonly #timers: Timers;
  readonly #log: Logger;
  #client: pg.Client | undefined;
  #listener: (text: string) => void = () => undefined;
  #cancelTimer: Cancel | undefined;
  /** Whether the present connection has begun to listen. */
  #isListening = false;

  constructor(pool: pg.Pool, name: string, timers: Timers, log: Logger) {
    [this.#pool, this.#name, this.#timers, this.#log] = [pool, name, timers, log];
  }

  subscribe(listener: (text: string) => void): void {
    this.#listener = listener;
  }

  /** Texts go in order, and those that gather while a query runs share the next. */
  publish(text: string): void {
    if (this.#outbox.push(text) > 1) return;
    const send = (): Promise<unknown> =>
      this.#pool.query('select pg_notify($1, unnest($2::text[]))', [
        this.#name,
        this.#outbox.splice(0),
      ]);
    this.#sending.run(send).catch(() => undefined);
  }

  async connect(): Promise<void> {
    const client = (this.#client = new pg.Client(this.#pool.options));
    client.on('error', (error) => this.#lose(client, error));
    client.on('notification', ({ payload = '' }) => this.#listener(payload));
    await this.#keepListening(client, client.connect());
  }

  async close(): Promise<void> {
    const client = this.#client;
    [this.#client, this.#isListening] = [undefined, false];
    this.#cancelTimer?.();
    await client?.end();
  }

  /** Repeating LISTEN changes nothing, and shows whether the connection still works. */
  async #keepListening(client: pg.Client, connected?: Promise<unknown>): Promise<void> {
    try {
      await connected;
      await client.query(`listen ${client.escapeIdentifier(this.#name)}`);
    } catch (error) {
      return this.#lose(client, error as Error);
    }
    if (client !== this.#client) return;
    this.#isListening = true;
    this.#cancelTimer = this.#timers.after(
      CHECK_LISTENER_MS,
      () => void this.#keepListening(client),
    );
  }

  #lose(client: pg.Client, { message }: Error): void {
    if (client !== this.#client) return;
    if (this.#isListening) this.#log.error({ cause: message }, 'database connection lost');
    this.close().catch(() => undefined);
    this.#cancelTimer = this.#timers.after(LISTEN_AGAIN_MS, () => void this.connect());
  }
}
