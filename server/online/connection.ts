import { Queue } from '../../lib/base/queue.ts';
import type { Notice, Person, Reply, Request } from '../../lib/online/protocol.ts';
import { LOBBY_GROUPS, pagesOf, watchersOf } from './broadcaster.ts';
import type { Challenges } from './challenges.ts';
import type { Context } from './context.ts';
import { Denied, deny } from './denied.ts';
import { readRequest } from './guards.ts';
import type { Lobby } from './lobby.ts';
import { RateLimit } from './rate-limit.ts';
import type { Timekeeper } from './timekeeper.ts';

export interface ConnectionContext extends Context {
  readonly challenges: Challenges;
  readonly lobby: Lobby;
  readonly timekeeper: Timekeeper;
}

const MOST_WATCHED = 8;

/** One page's connection. Its requests are answered one at a time, in order. */
export class Connection {
  /** Stops counting it against the limits on connections. */
  readonly release: () => void;
  readonly #id: string;
  readonly #context: ConnectionContext;
  readonly #rate: RateLimit;
  readonly #watched = new Set<string>();
  readonly #lobby: string;
  readonly #queue = new Queue();
  #person: Person;
  #isOpen = false;

  constructor(id: string, person: Person, release: () => void, context: ConnectionContext) {
    [this.#id, this.#person, this.release, this.#context] = [id, person, release, context];
    this.#rate = new RateLimit(context.limits.messagesPerSecond);
    this.#lobby = LOBBY_GROUPS[person.id.charCodeAt(0) % LOBBY_GROUPS.length];
  }

  /** The address is where other devices reach the server, if they can. */
  open(address: string | null): void {
    const { roster, lobby, transport } = this.#context;
    const { id } = this.#person;
    this.#isOpen = true;
    roster.update(this.#person, 1);
    this.#join(pagesOf(id));
    transport.send([this.#id], { type: 'welcome', you: id, address });
    transport.send([this.#id], lobby.viewFor(id));
  }

  close(): void {
    const { roster, broadcaster } = this.#context;
    this.#isOpen = false;
    roster.update(this.#person, -1);
    const groups = [pagesOf(this.#person.id), this.#lobby, ...[...this.#watched].map(watchersOf)];
    for (const group of groups) broadcaster.leave(group, this.#id);
  }

  receive(message: unknown, reply: (answer: Reply) => void): void {
    const { timers, transport, limits, log } = this.#context;
    const pace = this.#rate.take(timers.now());
    if (pace !== 'allowed') reply({ ok: false, denial: { code: 'too-fast' } });
    if (pace === 'flood') transport.close(this.#id);
    if (pace !== 'allowed') return;
    void this.#queue.run(async () => {
      try {
        reply({ ok: true, notices: await this.#answer(readRequest(message, limits.messageBytes)) });
      } catch (error) {
        if (!(error instanceof Denied)) log.error({ err: error }, 'a request failed');
        reply({
          ok: false,
          denial: error instanceof Denied ? error.denial : { code: 'unavailable' },
        });
      }
    });
  }

  #join(group: string): void {
    if (this.#isOpen) this.#context.broadcaster.join(group, this.#id);
  }

  async #answer(request: Request): Promise<Notice[]> {
    const { lobby, roster, challenges, rooms, broadcaster } = this.#context;
    const person = this.#person;
    switch (request.type) {
      case 'lobby':
        if (request.isWatching) this.#join(this.#lobby);
        else broadcaster.leave(this.#lobby, this.#id);
        return request.isWatching ? [lobby.view()] : [];
      case 'rename':
        this.#person = { ...person, name: request.name };
        roster.update(this.#person, 0);
        return [];
      case 'challenge':
        return [
          { type: 'challenge', challenge: await challenges.make(person, request.terms) },
          lobby.viewFor(person.id),
        ];
      case 'withdraw':
        await challenges.withdraw(request.room, person.id);
        return [lobby.viewFor(person.id)];
      case 'accept':
        await challenges.accept(request.room, person);
        return [{ type: 'started', room: request.room }];
      case 'watch':
        return this.#watch(request.room, request.from);
      case 'unwatch':
        this.#watched.delete(request.room);
        broadcaster.leave(watchersOf(request.room), this.#id);
        return [];
      case 'do':
        if (request.deed.type === 'rematch') await this.#checkRivalIsThere(request.room);
        await rooms.perform(request.room, person.id, request.id, request.deed);
        return [];
    }
  }

  /** A player who has gone would lose the rematch for being away, so it must not start. */
  async #checkRivalIsThere(id: string): Promise<void> {
    const { rooms, roster } = this.#context;
    const room = (await rooms.find(id))?.room;
    const waiting =
      room?.rematchWantedBy.length === 1 ? room.players[room.rematchWantedBy[0]] : undefined;
    if (waiting && !roster.nameOf(waiting.id)) deny('absent');
  }

  /** It joins first, so that no event can fall between those that it reads and those that it hears. */
  async #watch(id: string, from: number): Promise<Notice[]> {
    const { rooms, challenges, timekeeper, timers } = this.#context;
    if (!this.#watched.has(id) && this.#watched.size >= MOST_WATCHED) deny('too-many-watched');
    this.#watched.add(id);
    this.#join(watchersOf(id));
    // In this order, because a challenge is deleted only after its game has started.
    const challenge = from === 0 ? await challenges.find(id) : undefined;
    const hosted = await rooms.find(id);
    if (!hosted?.room) return challenge ? [{ type: 'challenge', challenge }] : deny('not-found');
    return [
      { type: 'events', room: id, from, events: hosted.events.slice(from), now: timers.now() },
      timekeeper.absencesIn(id, hosted.room),
    ];
  }
}
