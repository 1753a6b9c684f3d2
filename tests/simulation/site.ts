import { sleep, type Timers } from '../../lib/clock/timers.ts';
import { FakeChannel, FakeServer } from '../server/fakes/fake-server.ts';
import { MemoryStore } from '../server/fakes/memory-store.ts';
import type { Dice } from './dice.ts';

/** Short, so that some games are lost by staying away. */
const GRACE_MS = 5000;

/** One server, or two that share a store, and all that can go wrong with them. */
export class Site {
  readonly store = new MemoryStore();
  readonly errors: string[][] = [];
  readonly #channel: FakeChannel | undefined;
  /** Those that are running. */
  readonly #servers: (FakeServer | undefined)[];
  #failsUntil = 0;

  constructor(
    readonly timers: Timers,
    readonly dice: Dice,
    count: 1 | 2,
  ) {
    this.#servers = Array(count).fill(undefined);
    this.#channel = count > 1 ? new FakeChannel() : undefined;
    if (this.#channel) this.#channel.isLost = () => this.#isFailing && dice.chance(0.5);
    this.store.fault = () => {
      if (!this.#isFailing || dice.chance(0.6)) return undefined;
      const fault = dice.pick(['refused', 'unanswered', undefined] as const);
      return fault && dice.chance(0.8) ? fault : sleep(timers, dice.below(800)).then(() => fault);
    };
    for (let slot = 0; slot < count; slot++) void this.#start(slot);
  }

  get #isFailing() {
    return this.timers.now() < this.#failsUntil;
  }

  get isHealthy() {
    return this.#servers.every((server) => server?.service.isHealthy);
  }

  /** As a balancer does, which may choose one that is down. */
  anyServer() {
    return this.dice.pick(this.#servers);
  }

  troubleStore(ms: number) {
    this.#failsUntil = this.timers.now() + ms;
  }

  restart(downMs: number) {
    const slot = this.dice.below(this.#servers.length);
    if (!this.#servers[slot]) return;
    this.#servers[slot].kill();
    this.#servers[slot] = undefined;
    this.timers.after(downMs, () => void this.#start(slot));
  }

  async #start(slot: number) {
    const { store, timers, dice } = this;
    const server = new FakeServer({
      store,
      timers,
      channel: this.#channel,
      limits: { graceMs: GRACE_MS },
      randomHex: (bytes) => dice.hex(bytes),
    });
    this.errors.push(server.errors);
    try {
      await server.service.open();
      this.#servers[slot] = server;
    } catch {
      server.kill();
      timers.after(300, () => void this.#start(slot));
    }
  }
}
