import { randomInt } from 'node:crypto';
import type { Socket } from 'socket.io';
import type { Notice, Person, Reply, Request } from '../../lib/online/protocol.ts';
import { Denied, deny } from './denied.ts';
import { readRequest } from './guards.ts';
import type { Hall } from './hall.ts';
import { LOBBY_GROUPS, pagesOf, watchersOf } from './post.ts';
import { RateLimit } from './rate-limit.ts';

const MOST_WATCHED = 8;

/** One page's socket. Its requests are answered one at a time, in order. */
export class Connection {
  readonly #socket: Socket;
  readonly #hall: Hall;
  readonly #rate: RateLimit;
  readonly #watched = new Set<string>();
  readonly #lobby = LOBBY_GROUPS[randomInt(LOBBY_GROUPS.length)];
  #person: Person;
  #queue = Promise.resolve();

  constructor(socket: Socket, person: Person, hall: Hall) {
    [this.#socket, this.#person, this.#hall] = [socket, person, hall];
    this.#rate = new RateLimit(hall.limits.messagesPerSecond);
  }

  open(address: string | null): void {
    const socket = this.#socket;
    const { id } = this.#person;
    this.#hall.roster.update(this.#person, 1);
    void socket.join(pagesOf(id));
    socket.on('disconnect', () => this.#hall.roster.update(this.#person, -1));
    // An event of this name, which anyone can send, would throw if nothing listened for it.
    socket.on('error', () => undefined);
    socket.onAny((name: unknown, ...rest: unknown[]) => {
      const callback = rest.at(-1);
      const reply = (answer: Reply): void =>
        void (typeof callback === 'function' && callback(answer));
      this.#receive(name === 'request' ? rest[0] : undefined, reply);
    });
    const notices: Notice[] = [{ type: 'welcome', you: id, address }, this.#hall.lobby.viewFor(id)];
    for (const notice of notices) socket.emit('notice', notice);
  }

  #receive(message: unknown, reply: (answer: Reply) => void): void {
    const pace = this.#rate.take();
    if (pace !== 'allowed') reply({ ok: false, denial: { code: 'too-fast' } });
    if (pace === 'flood') this.#socket.disconnect(true);
    if (pace !== 'allowed') return;
    this.#queue = this.#queue.then(async () => {
      try {
        reply({
          ok: true,
          notices: await this.#answer(readRequest(message, this.#hall.limits.messageBytes)),
        });
      } catch (error) {
        if (!(error instanceof Denied)) this.#hall.log.error({ err: error }, 'a request failed');
        reply({
          ok: false,
          denial: error instanceof Denied ? error.denial : { code: 'unavailable' },
        });
      }
    });
  }

  async #answer(request: Request): Promise<Notice[]> {
    const { lobby, roster, challenges, rooms } = this.#hall;
    const person = this.#person;
    switch (request.type) {
      case 'lobby':
        await (request.isWatching
          ? this.#socket.join(this.#lobby)
          : this.#socket.leave(this.#lobby));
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
        await this.#socket.leave(watchersOf(request.room));
        return [];
      case 'do':
        if (request.deed.type === 'rematch') await this.#checkRivalIsThere(request.room);
        await rooms.perform(request.room, person.id, request.id, request.deed);
        return [];
    }
  }

  /** A rematch that began without one of its players would only be lost by them. */
  async #checkRivalIsThere(id: string): Promise<void> {
    const { rooms, roster } = this.#hall;
    const room = (await rooms.find(id))?.room;
    const waiting =
      room?.rematchWantedBy.length === 1 ? room.players[room.rematchWantedBy[0]] : undefined;
    if (waiting && !roster.nameOf(waiting.id)) deny('absent');
  }

  /** It joins first, so that no event can fall between those that it reads and those that it hears. */
  async #watch(id: string, from: number): Promise<Notice[]> {
    const { rooms, challenges, timekeeper } = this.#hall;
    if (!this.#watched.has(id) && this.#watched.size >= MOST_WATCHED) deny('too-many-watched');
    this.#watched.add(id);
    await this.#socket.join(watchersOf(id));
    // In this order, because a challenge is deleted only after its game has started.
    const challenge = from === 0 ? await challenges.find(id) : undefined;
    const hosted = await rooms.find(id);
    if (!hosted?.room) return challenge ? [{ type: 'challenge', challenge }] : deny('not-found');
    return [
      { type: 'events', room: id, from, events: hosted.events.slice(from), now: Date.now() },
      timekeeper.absencesIn(id, hosted.room),
    ];
  }
}
