import type { Person } from '../../lib/online/protocol.ts';
import { watchersOf } from './broadcaster.ts';
import type { RoomContext } from './hosted-room.ts';

const REPORT_EVERY_MS = 1000;
/** A server that has not reported for this long is taken to be gone, with its players. */
export const SILENCE_MS = 4000;

/** Who is connected and what they watch, at this server or at any other. */
export class Roster {
  readonly #server: string;
  readonly #context: RoomContext;
  readonly #here = new Map<string, Person & { connections: number }>();
  #elsewhere = new Map<string, Person>();
  #watchersElsewhere = new Map<string, string[]>();
  /** The presence that the store is known to hold, as text. */
  #reported: string | undefined;
  #reportedAt = 0;

  constructor(context: RoomContext, server: string) {
    [this.#context, this.#server] = [context, server];
  }

  get here(): ReadonlyMap<string, Person> {
    return this.#here;
  }

  get everyone(): Person[] {
    const others = [...this.#elsewhere.values()].filter(({ id }) => !this.#here.has(id));
    return [...this.#here.values(), ...others];
  }

  nameOf(id: string): string | undefined {
    return (this.#here.get(id) ?? this.#elsewhere.get(id))?.name;
  }

  /** The player of each page that watches a game or a challenge. */
  watchersOf(room: string): string[] {
    const here = this.#context.broadcaster.membersOf(watchersOf(room));
    return [...here.values(), ...(this.#watchersElsewhere.get(room) ?? [])];
  }

  /** Counts a player's connections up or down, and notes their name. */
  update({ id, name }: Person, change: -1 | 0 | 1): void {
    const connections = (this.#here.get(id)?.connections ?? 0) + change;
    if (connections <= 0) this.#here.delete(id);
    else this.#here.set(id, { id, name: (change < 0 && this.nameOf(id)) || name, connections });
  }

  /** Notes in the store that this server runs. With no players and no games, it writes only changes. */
  async report(now: number, hasGames: boolean, mustWrite: boolean): Promise<void> {
    const { store, channel, broadcaster } = this.#context;
    // A server that is alone has nobody to tell who is here.
    const presence = channel && {
      players: Array.from(this.#here.values(), ({ id, name }) => ({ id, name })),
      watchers: broadcaster.watchers(),
    };
    const text = JSON.stringify(presence ?? null);
    const silence = Math.abs(now - this.#reportedAt);
    const isDue = (hasGames || this.#here.size > 0) && silence >= REPORT_EVERY_MS;
    if (text === this.#reported && !isDue && !mustWrite) return;
    // The row of a silent server may have been deleted.
    const isStored = text === this.#reported && silence < SILENCE_MS;
    this.#reported = undefined;
    await store.lobby.report(this.#server, now, isStored ? undefined : presence);
    [this.#reported, this.#reportedAt] = [text, now];
  }

  async readOthers(): Promise<void> {
    const { store, channel, timers } = this.#context;
    if (!channel) return;
    const others = await store.lobby.presenceElsewhere(this.#server, timers.now() - SILENCE_MS);
    this.#elsewhere = new Map(
      others.flatMap(({ players }) => players.map((each) => [each.id, each])),
    );
    this.#watchersElsewhere = new Map();
    for (const [room, players] of others.flatMap(({ watchers }) => watchers))
      this.#watchersElsewhere.set(room, [...(this.#watchersElsewhere.get(room) ?? []), ...players]);
  }

  /** Tells the other servers at once that this one's players have gone. */
  leave(): Promise<void> {
    const { store, timers } = this.#context;
    return store.lobby.report(this.#server, timers.now(), { players: [], watchers: [] });
  }
}
