import { Queue } from '../../lib/base/queue.ts';
import type { Notice, Person, Reply, Request } from '../../lib/online/protocol.ts';
import { LOBBY_GROUPS, pagesOf, watchersOf } from './broadcaster.ts';
import type { Challenges } from './challenges.ts';
import type { Context } from './context.ts';
import { Denied, deny } from './denied.ts';
import { digest, readRequest, type Identity } from './guards.ts';
import type { Health } from './health.ts';
import type { Lobby } from './lobby.ts';
import { RateLimit } from './rate-limit.ts';
import type { Rematches } from './rematches.ts';
import type { Timekeeper } from './timekeeper.ts';

export interface ConnectionContext extends Context {
  readonly challenges: Challenges;
  readonly lobby: Lobby;
  readonly rematches: Rematches;
  readonly timekeeper: Timekeeper;
  readonly health: Health;
}

const MOST_WATCHED = 8;
/** Requests would otherwise pile up for as long as the store is slow. */
const MOST_UNANSWERED = 32;
const WRITING_REQUESTS: readonly Request['type'][] = ['challenge', 'accept', 'withdraw', 'do'];

/** One page's connection. Its requests are answered one at a time, in order. */
export class Connection {
  /** Stops counting it against the limits on connections. */
  #release: (() => void) | undefined;
  readonly #id: string;
  readonly #context: ConnectionContext;
  readonly #rate: RateLimit;
  readonly #watched = new Set<string>();
  readonly #lobby: string;
  readonly #queue = new Queue();
  readonly #salt: string;
  #person: Person;
  #isOpen = false;

  constructor(
    id: string,
    { person, salt }: Identity,
    release: () => void,
    context: ConnectionContext,
  ) {
    [this.#id, this.#person, this.#release, this.#context] = [id, person, release, context];
    this.#salt = salt;
    this.#rate = new RateLimit(context.limits.messagesPerSecond);
    this.#lobby = LOBBY_GROUPS[person.id.charCodeAt(0) % LOBBY_GROUPS.length];
  }

  /** The address is where other devices reach the server, if they can. */
  open(address: string | null): void {
    const { roster, lobby, transport, timers, limits } = this.#context;
    const { id } = this.#person;
    this.#isOpen = true;
    roster.update(this.#person, 1);
    this.#join(pagesOf(id));
    transport.send([this.#id], {
      type: 'welcome',
      you: id,
      address,
      now: timers.now(),
      graceMs: limits.graceMs,
    });
    transport.send([this.#id], lobby.viewFor(id));
  }

  /** It is safe to call twice, and before `open`. */
  close(): void {
    const { roster, broadcaster } = this.#context;
    this.#release?.();
    this.#release = undefined;
    if (!this.#isOpen) return;
    this.#isOpen = false;
    roster.update(this.#person, -1);
    const groups = [pagesOf(this.#person.id), this.#lobby, ...[...this.#watched].map(watchersOf)];
    for (const group of groups) broadcaster.leave(group, this.#id);
  }

  receive(message: unknown, reply: (answer: Reply) => void): void {
    const { timers, transport } = this.#context;
    const pace = this.#rate.take(timers.now());
    if (pace === 'allowed' && this.#queue.length < MOST_UNANSWERED) {
      // What a page left unanswered it sends again when it is back.
      void this.#queue.run(async () => this.#isOpen && reply(await this.#replyTo(message)));
      return;
    }
    reply({ ok: false, denial: { code: 'too-fast' } });
    if (pace === 'flood') transport.close(this.#id);
  }

  #join(group: string): void {
    if (this.#isOpen) this.#context.broadcaster.join(group, this.#id, this.#person.id);
  }

  async #replyTo(message: unknown): Promise<Reply> {
    const { limits, health, timers } = this.#context;
    const receivedAt = timers.now();
    try {
      const request = readRequest(message, limits.messageBytes);
      if (WRITING_REQUESTS.includes(request.type) && !health.isGood) await health.whenGood();
      return { ok: true, notices: await this.#answer(request) };
    } catch (error) {
      if (error instanceof Denied) return { ok: false, denial: error.denial };
      health.noteFailure(error, receivedAt);
      return { ok: false, denial: { code: 'unavailable' } };
    }
  }

  async #answer(request: Request): Promise<Notice[]> {
    const { lobby, roster, challenges, broadcaster, timers, randomHex } = this.#context;
    const person = this.#person;
    switch (request.type) {
      case 'ping':
        return [{ type: 'time', now: timers.now() }];
      case 'lobby':
        if (request.isWatching) this.#join(this.#lobby);
        else broadcaster.leave(this.#lobby, this.#id);
        return request.isWatching ? [lobby.view()] : [];
      case 'rename':
        this.#person = { ...person, name: request.name };
        roster.update(this.#person, 0);
        return [];
      case 'challenge': {
        const id = digest(`${this.#salt} ${request.id ?? randomHex(16)}`, 'hex').slice(0, 16);
        return [await challenges.make(id, person, request.terms), lobby.viewFor(person.id)];
      }
      case 'withdraw':
        await challenges.withdraw(request.room, person.id);
        return [lobby.viewFor(person.id)];
      case 'accept':
        return [await challenges.accept(request.room, person)];
      case 'watch':
        return this.#watch(request.room, request.from);
      case 'unwatch':
        this.#watched.delete(request.room);
        broadcaster.leave(watchersOf(request.room), this.#id);
        return [];
      case 'do':
        return this.#do(request);
    }
  }

  async #do({ room, id, deed: command }: Request & { type: 'do' }): Promise<Notice[]> {
    const { rooms, rematches, challenges } = this.#context;
    const player = this.#person.id;
    if (command.type === 'no-rematch') return rematches.withdraw(room, player, id);
    if (command.type !== 'rematch') return rooms.perform(room, player, id, command);
    const notices = await rematches.wish(room, player, id);
    await challenges.removePlaying();
    return notices;
  }

  async #watch(id: string, from: number): Promise<Notice[]> {
    const { rooms, challenges, timekeeper } = this.#context;
    if (!this.#watched.has(id) && this.#watched.size >= MOST_WATCHED) deny('too-many-watched');
    let hosted = await rooms.find(id);
    this.#watched.add(id);
    this.#join(watchersOf(id));
    if (!hosted) {
      // In this order, because a challenge is deleted only after its game has started.
      const challenge = await challenges.find(id);
      hosted = await rooms.find(id);
      if (!hosted) return challenge ? [{ type: 'challenge', challenge }] : deny('not-found');
    }
    // The players hear of a spectator no later than the spectator sees the game.
    timekeeper.tellAttendance(hosted);
    return [hosted.eventsFor(this.#person.id, from), timekeeper.attendanceOf(hosted)];
  }
}
