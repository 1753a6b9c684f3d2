import type { Timers } from '../../lib/clock/timers.ts';
import type { Person } from '../../lib/online/protocol.ts';
import type { Store } from '../store/store.ts';
import type { Dependencies } from './dependencies.ts';

const REPORT_EVERY_MS = 1000;
/** A server that has not reported for this long is taken to be gone, with its players. */
export const SILENCE_MS = 4000;

/** Who is connected, to this server or to any other. */
export class Roster {
  readonly #server: string;
  readonly #timers: Timers;
  readonly #store: Store['lobby'];
  readonly #here = new Map<string, { name: string; connections: number }>();
  #elsewhere = new Map<string, string>();
  #hasChanged = true;
  #reportedAt = 0;

  constructor({ store, timers, randomHex }: Dependencies) {
    [this.#store, this.#timers, this.#server] = [store.lobby, timers, randomHex(16)];
  }

  get here(): Person[] {
    return Array.from(this.#here, ([id, { name }]) => ({ id, name }));
  }

  get everyone(): Person[] {
    const others = [...this.#elsewhere].filter(([id]) => !this.#here.has(id));
    return [...this.here, ...others.map(([id, name]) => ({ id, name }))];
  }

  nameOf(id: string): string | undefined {
    return this.#here.get(id)?.name ?? this.#elsewhere.get(id);
  }

  /** Counts a player's connections up or down, and notes their name. */
  update({ id, name }: Person, change: -1 | 0 | 1): void {
    const connections = (this.#here.get(id)?.connections ?? 0) + change;
    if (connections <= 0) this.#here.delete(id);
    else if (change < 0) this.#here.set(id, { name: this.nameOf(id) ?? name, connections });
    else this.#here.set(id, { name, connections });
    this.#hasChanged = true;
  }

  /** Notes in the store that this server runs. With no players and no games, it writes only changes. */
  async report(now: number, hasGames: boolean): Promise<void> {
    const wasSilent = now - this.#reportedAt > SILENCE_MS;
    const isDue = (hasGames || this.#here.size > 0) && now - this.#reportedAt >= REPORT_EVERY_MS;
    if (!this.#hasChanged && !isDue) return;
    const players = this.#hasChanged || wasSilent ? this.here : undefined;
    [this.#hasChanged, this.#reportedAt] = [false, 0];
    await this.#store.report(this.#server, now, players);
    this.#reportedAt = now;
  }

  async readOthers(): Promise<void> {
    const others = await this.#store.playersElsewhere(
      this.#server,
      this.#timers.now() - SILENCE_MS,
    );
    this.#elsewhere = new Map(others.map(({ id, name }) => [id, name]));
  }

  /** Tells the other servers at once that this one's players have gone. */
  leave(): Promise<void> {
    return this.#store.report(this.#server, this.#timers.now(), []);
  }
}
