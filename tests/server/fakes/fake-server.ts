import type { Timers } from '../../../lib/clock/timers.ts';
import { LIMITS, type Limits } from '../../../lib/online/limits.ts';
import type { Notice, Reply } from '../../../lib/online/protocol.ts';
import { OnlineService } from '../../../server/online/service.ts';
import type { Channel, Store } from '../../../server/store/store.ts';

/** The client's end of a connection. */
export interface FakeClient {
  hear(notice: Notice): void;
  /** The server has closed the connection, or has died. */
  onDropped(): void;
}

export interface FakeLink {
  request(message: unknown, reply: (answer: Reply) => void): void;
  close(): void;
}

interface Surroundings {
  store: Store;
  timers: Timers;
  channel?: Channel;
  limits?: Partial<Limits>;
  /** Makes the server's ids. Servers that share a store must share it too. */
  randomHex(bytes: number): string;
}

/** The real service, with function calls for sockets. Messages arrive at once unless a client delays them. */
export class FakeServer {
  readonly service: OnlineService;
  /** The messages of the errors that it has logged. */
  readonly errors: string[] = [];
  readonly #links = new Map<string, FakeLink & { client: FakeClient }>();
  #connections = 0;
  #isDead = false;

  constructor({ store, timers, channel, limits, randomHex }: Surroundings) {
    this.service = new OnlineService({
      store: { events: this.#whileAlive(store.events), lobby: this.#whileAlive(store.lobby) },
      transport: {
        send: (ids, notice) => ids.forEach((id) => this.#links.get(id)?.client.hear(notice)),
        close: (id) => this.#drop(id),
      },
      channel: channel && this.#whileAlive(channel),
      timers,
      randomHex,
      limits: { ...LIMITS, ...limits },
      log: { info() {}, error: (_: unknown, text?: string) => void this.errors.push(text!) },
    });
  }

  /** Throws the service's refusal. The handshake is `{ version, secret, name }`. */
  connect(handshake: Record<string, unknown>, client: FakeClient, address?: string): FakeLink {
    const id = String(this.#connections++);
    const connection = this.service.connect(id, handshake, address);
    const link: FakeLink = {
      request: (message, reply) => {
        if (!this.#links.has(id)) return;
        connection.receive(message, (answer) => this.#links.has(id) && reply(answer));
      },
      close: () => {
        this.#links.delete(id);
        connection.close();
      },
    };
    this.#links.set(id, { ...link, client });
    connection.open(null);
    return link;
  }

  /** As kill -9 does: it says nothing more to anyone, and what it was doing is never finished. */
  kill(): void {
    this.#isDead = true;
    for (const id of [...this.#links.keys()]) this.#drop(id);
  }

  #drop(id: string): void {
    const link = this.#links.get(id);
    link?.close();
    link?.client.onDropped();
  }

  #whileAlive<Part extends object>(part: Part): Part {
    return new Proxy(part, {
      get: (_, name) =>
        this.#isDead ? () => new Promise(() => {}) : Reflect.get(part, name).bind(part),
    });
  }
}

/** Joins the servers that are given it. Set `isLost` to lose some of their messages. */
export class FakeChannel implements Channel {
  isLost = () => false;
  readonly #listeners: ((text: string) => void)[] = [];

  subscribe(listener: (text: string) => void) {
    this.#listeners.push(listener);
  }

  publish(text: string) {
    for (const hear of this.#listeners) if (!this.isLost()) queueMicrotask(() => hear(text));
  }

  async close() {}
}
