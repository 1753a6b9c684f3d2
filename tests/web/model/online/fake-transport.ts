import { EventEmitter } from 'node:events';
import type { Cancel, Timers } from '../../../../lib/clock/timers.ts';
import type { Notice, Reply, Request } from '../../../../lib/online/protocol.ts';
import type { FakeLink, FakeServer } from '../../../server/fakes/fake-server.ts';

const RECONNECT_MS = 500;
/** The server's heartbeat ends a connection that has stalled for this long. */
const HEARTBEAT_MS = 20_000;

/** One direction of one connection. */
type Lane = { freeAt: number };

/** One device's way to the servers. It outlasts the device's pages. */
export class FakeNetwork {
  /** For each message, the delay of each copy that arrives. The first copy keeps its place in line. */
  delays = (): number[] => [10];
  /** Sees each answer as the server gives it, and again if it reaches the page. */
  onReply: (request: Request, reply: Reply, hasArrived: boolean) => void = () => {};
  /** Runs after anything has reached a page. */
  onArrival = () => {};
  state: 'up' | 'stalled' | 'cut' = 'up';
  /** Each breaks one open connection at both ends. */
  readonly breakers = new Set<() => void>();
  readonly #held: (() => void)[] = [];
  #stopHeartbeat: Cancel | undefined;

  constructor(
    readonly timers: Timers,
    readonly findServer: () => FakeServer | undefined,
  ) {}

  /** Nothing arrives and nothing is lost, and neither end is told. */
  stall() {
    if (this.state !== 'up') return;
    this.state = 'stalled';
    this.#stopHeartbeat = this.timers.after(HEARTBEAT_MS, () => this.cut());
  }

  cut() {
    this.state = 'cut';
    for (const breakOff of [...this.breakers]) breakOff();
  }

  restore() {
    this.state = 'up';
    this.#stopHeartbeat?.();
    for (const deliver of this.#held.splice(0)) deliver();
  }

  carry(lane: Lane, deliver: () => void, delays = this.delays()) {
    const now = this.timers.now();
    const arrive = () => (this.state === 'stalled' ? this.#held.push(deliver) : deliver());
    for (const [copy, delay] of delays.entries()) {
      if (copy === 0) lane.freeAt = Math.max(lane.freeAt, now + delay);
      this.timers.after(lane.freeAt - now + (copy === 0 ? 0 : delay), arrive);
    }
  }
}

interface Connection {
  link?: FakeLink;
  readonly up: Lane;
  readonly down: Lane;
  /** Ends it at the server. */
  end(): void;
}

/** Stands in for a socket.io socket to the real service. Like one, it reconnects while it is active. */
export class FakeTransport {
  active = false;
  readonly #events = new EventEmitter();
  #connection: Connection | undefined;
  #stopRetrying: Cancel | undefined;

  constructor(
    readonly network: FakeNetwork,
    readonly handshake: Record<string, unknown>,
  ) {}

  on(name: string, listener: (...values: unknown[]) => void) {
    this.#events.on(name, listener);
    return this;
  }

  connect() {
    this.active = true;
    this.#retry(0);
  }

  disconnect() {
    const connection = this.#connection;
    this.active = false;
    this.#stopRetrying?.();
    if (!connection) return;
    this.network.carry(connection.up, connection.end, [0]);
    this.#lose(connection, 'io client disconnect');
  }

  /** As when its page is closed. */
  destroy() {
    this.#events.removeAllListeners();
    this.disconnect();
  }

  emit(_: 'request', request: Request, answer: (reply: Reply) => void) {
    const { network } = this;
    const connection = this.#connection!;
    network.carry(connection.up, () =>
      connection.link?.request(request, (reply) => {
        network.onReply(request, reply, false);
        this.#bring(connection, () => {
          network.onReply(request, reply, true);
          answer(reply);
        });
      }),
    );
  }

  #bring(connection: Connection, deliver: () => void) {
    this.network.carry(connection.down, () => {
      if (this.#connection !== connection) return;
      deliver();
      this.network.onArrival();
    });
  }

  #retry(ms: number) {
    this.#stopRetrying?.();
    this.#stopRetrying = this.network.timers.after(ms, () => this.#attempt());
  }

  #attempt() {
    const { network } = this;
    const server = network.state === 'up' && network.findServer();
    if (!server) return this.#retry(RECONNECT_MS);
    const breakOff = () => {
      connection.end();
      this.#lose(connection, 'transport close');
    };
    const end = () => network.breakers.delete(breakOff) && connection.link?.close();
    const connection: Connection = { up: { freeAt: 0 }, down: { freeAt: 0 }, end };
    const hear = (notice: Notice) =>
      this.#bring(connection, () => this.#events.emit('notice', notice));
    try {
      connection.link = server.connect(this.handshake, { hear, onDropped: breakOff });
    } catch (error) {
      this.active = false;
      return void this.#events.emit('connect_error', error);
    }
    network.breakers.add(breakOff);
    this.#connection = connection;
    this.#events.emit('connect');
  }

  #lose(connection: Connection, reason: string) {
    if (this.#connection !== connection) return;
    this.#connection = undefined;
    if (this.active) this.#retry(RECONNECT_MS);
    this.#events.emit('disconnect', reason);
  }
}
