import type { Challenge, Person, RoomEvent } from '../../../lib/online/protocol.ts';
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
  readonly #servers = new Map<string, { seenAt: number; players: readonly Person[] }>();

  readonly events = this.#fallible<Store['events']>('events', {
    append: async (room, number, event) => {
      const events = this.eventsOf.get(room) ?? [];
      if (number < events.length) return false;
      this.eventsOf.set(room, events).get(room)!.push(event);
      return true;
    },
    read: async (room, from) => this.eventsOf.get(room)?.slice(from) ?? [],
    open: async (id, openedAt) => void this.#rooms.set(id, { openedAt }),
    end: async (id, now) => {
      const room = this.#rooms.get(id);
      if (room) room.endedAt = now;
    },
    unended: async () =>
      [...this.#rooms]
        .filter(([, { endedAt }]) => endedAt === undefined)
        .map(([id, { openedAt }]) => ({ id, opened_at: openedAt })),
    deleteEndedBefore: async (time) => {
      for (const [id, { endedAt = Infinity }] of this.#rooms) {
        if (endedAt < time) for (const table of [this.#rooms, this.eventsOf]) table.delete(id);
      }
    },
  });

  readonly lobby = this.#fallible<Store['lobby']>('lobby', {
    challenges: async (id) =>
      [...this.#challenges.values()].filter((each) => !id || each.id === id),
    addChallenge: async (challenge) => void this.#challenges.set(challenge.id, challenge),
    deleteChallenges: async (by, value) =>
      [...this.#challenges.values()]
        .filter(({ id, host }) => (by === 'id' ? id : host.id) === value)
        .filter(({ id }) => this.#challenges.delete(id))
        .map(({ id }) => id),
    report: async (id, seenAt, players = this.#servers.get(id)?.players ?? []) =>
      void this.#servers.set(id, { seenAt, players }),
    lastSeen: async () => Math.max(0, ...[...this.#servers.values()].map(({ seenAt }) => seenAt)),
    playersElsewhere: async (id, since) =>
      [...this.#servers]
        .filter(([other, { seenAt }]) => other !== id && seenAt > since)
        .flatMap(([, { players }]) => players),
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
