import type { Challenge, RoomEvent } from '../../../lib/online/protocol.ts';
import type { Presence } from '../../../server/store/lobby-store.ts';
import type { Store } from '../../../server/store/store.ts';

/** `refused` fails a call before it does anything, and `unanswered` after it has done its work. */
export type Fault = 'refused' | 'unanswered' | undefined;

/** The store in memory. Servers that are given the same one share it, and it outlasts them. */
export class MemoryStore implements Store {
  /** Asked at each call, with a name such as `events.append`. It may wait before it answers. */
  fault: (call: string) => Fault | Promise<Fault> = () => undefined;
  readonly eventsOf = new Map<string, RoomEvent[]>();
  readonly #rooms = new Map<string, { openedAt: number; endedAt?: number }>();
  readonly #challenges = new Map<string, Challenge>();
  readonly #servers = new Map<string, { seenAt: number; presence?: Presence }>();

  readonly events = this.#fallible<Store['events']>('events', {
    append: async (room, number, event) => {
      const events = this.eventsOf.get(room) ?? [];
      if (number < events.length) return false;
      this.eventsOf.set(room, events).get(room)!.push(event);
      return true;
    },
    read: async (room, from) => this.eventsOf.get(room)?.slice(from) ?? [],
    open: async (id, openedAt) => void this.#rooms.set(id, { openedAt }),
    end: async (ids, now) => {
      for (const room of ids.flatMap((id) => this.#rooms.get(id) ?? [])) room.endedAt = now;
    },
    unended: async () =>
      [...this.#rooms]
        .filter(([, { endedAt }]) => endedAt === undefined)
        .map(([id, { openedAt }]) => ({ id, opened_at: openedAt })),
    deleteEndedBefore: async (time) => {
      for (const [id, { endedAt = Infinity }] of this.#rooms) {
        if (endedAt < time) for (const table of [this.#rooms, this.eventsOf]) table.delete(id);
      }
      return false;
    },
  });

  readonly lobby = this.#fallible<Store['lobby']>('lobby', {
    challenges: async (id) =>
      [...this.#challenges.values()].filter((each) => !id || each.id === id),
    addChallenge: async (challenge) => {
      if (!this.#challenges.has(challenge.id)) this.#challenges.set(challenge.id, challenge);
    },
    changeChallenge: async (challenge) =>
      this.#challenges.has(challenge.id) && !!this.#challenges.set(challenge.id, challenge),
    deleteChallenges: async (by, value) =>
      [...this.#challenges.values()]
        .filter(({ id, host }) => (by === 'id' ? id : host.id) === value)
        .filter(({ id }) => this.#challenges.delete(id))
        .map(({ id }) => id),
    report: async (id, seenAt, presence = this.#servers.get(id)?.presence) =>
      void this.#servers.set(id, { seenAt, presence }),
    lastSeen: async () => Math.max(0, ...[...this.#servers.values()].map(({ seenAt }) => seenAt)),
    presenceElsewhere: async (id, since) =>
      [...this.#servers]
        .filter(([other, { seenAt }]) => other !== id && seenAt > since)
        .flatMap(([, { presence }]) => presence ?? []),
    deleteServersSeenBefore: async (time) => {
      for (const [id, { seenAt }] of this.#servers) if (seenAt < time) this.#servers.delete(id);
    },
  });

  #fallible<Part extends object>(part: string, methods: Part): Part {
    const wrapped = Object.entries(methods).map(([name, method]) => [
      name,
      async (...parameters: unknown[]) => {
        const fault = await this.fault(`${part}.${name}`);
        const result = fault === 'refused' ? undefined : await method(...parameters);
        if (fault) throw new Error(`The store's ${part}.${name} was ${fault}.`);
        return result;
      },
    ]);
    return Object.fromEntries(wrapped);
  }
}
