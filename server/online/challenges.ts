import { createGame } from '../../lib/game/game.ts';
import { SEATS } from '../../lib/game/seat.ts';
import type { Challenge, Notice, Person, Terms } from '../../lib/online/protocol.ts';
import { seatIn } from '../../lib/online/room.ts';
import { deny, ignoreDenial } from './denied.ts';
import type { Context } from './context.ts';
import { watchersOf } from './broadcaster.ts';

export function guestOf({ audience }: Pick<Challenge, 'audience'>): Person | undefined {
  return typeof audience === 'string' ? undefined : audience;
}

/** Offers of a game. A player has one at a time, and none while playing. */
export class Challenges {
  readonly #known = new Map<string, Challenge>();
  /** Changed here while `sync` was reading the store, whose answer may be older. */
  readonly #changed = new Set<string>();
  readonly #context: Context;
  #hostLeftAt = new Map<string, number>();

  constructor(context: Context) {
    this.#context = context;
  }

  /** As of the last `sync`, with the changes made here since. */
  get known(): Challenge[] {
    return [...this.#known.values()];
  }

  async find(id: string): Promise<Challenge | undefined> {
    return (await this.#context.store.lobby.challenges(id)).at(0);
  }

  /** If this id was used before, the answer is what came of it then. */
  async make(id: string, host: Person, terms: Terms): Promise<Notice> {
    const { store, rooms, limits, timers } = this.#context;
    const earlier = await this.find(id);
    if (await rooms.find(id)) return { type: 'started', room: id };
    if (earlier) return this.#note(earlier);

    if (!createGame(terms.settings, 0).ok) deny('bad-settings');
    await rooms.gameOf(host.id)?.refresh();
    if (rooms.gameOf(host.id)) deny('already-playing');
    const guest = guestOf(terms);
    if (guest?.id === host.id) deny('own-challenge');
    const audience = guest ? ((await this.#connected(guest.id)) ?? deny('absent')) : terms.audience;

    await this.#remove('host', host.id);
    if (this.#known.size >= limits.challenges) deny('too-many-challenges');
    const challenge = { ...terms, audience, id, host, createdAt: timers.now() };
    await store.lobby.addChallenge(challenge);
    return this.#note(challenge);
  }

  /** By its host, or by the one player whom it is for. Anyone else can take back only their acceptance. */
  async withdraw(id: string, player: string): Promise<void> {
    const challenge = await this.find(id);
    if (!challenge) return;
    if (player === challenge.host.id) await this.#remove('id', id);
    else if (player === guestOf(challenge)?.id) await this.#remove('id', id, 'declined');
    else if (player === challenge.acceptedBy?.id)
      await this.#change({ ...challenge, acceptedBy: undefined });
    else deny('not-yours');
  }

  /** The game takes the challenge's id, so of two who accept at once only one gets it. */
  async accept(id: string, guest: Person): Promise<Notice> {
    const { rooms } = this.#context;
    const challenge = await this.find(id);
    if (challenge && !(await rooms.find(id))) {
      if (challenge.host.id === guest.id) deny('own-challenge');
      if ((guestOf(challenge) ?? this.#waitingGuest(challenge) ?? guest).id !== guest.id)
        deny('not-yours');
      const host = await this.#connected(challenge.host.id);
      if (!host) return this.#awaitHost(challenge, guest);
      await this.#start(challenge, host, guest);
    }
    const room = (await rooms.find(id))?.room;
    if (!room || seatIn(room, guest.id) === undefined) deny('not-found');
    return { type: 'started', room: id };
  }

  /** Removes the challenges whose hosts have started a game since making them. */
  async removePlaying(): Promise<void> {
    for (const { id, host, createdAt } of this.known) {
      const game = this.#context.rooms.gameOf(host.id);
      if (game && game.room.startedAt >= createdAt) await this.#remove('id', id);
    }
  }

  /** Learns of other servers' challenges, removes old ones, and starts those that waited for a host. */
  async sync(now: number): Promise<void> {
    this.#changed.clear();
    const stored = await this.#context.store.lobby.challenges();
    const newer = this.known.filter(({ id }) => this.#changed.has(id));
    this.#known.clear();
    for (const each of [...stored.filter(({ id }) => !this.#changed.has(id)), ...newer])
      this.#known.set(each.id, each);
    await this.removePlaying();
    await this.#removeOld(now);
    for (const challenge of this.known) {
      const guest = this.#waitingGuest(challenge);
      const host = guest && (await this.#connected(challenge.host.id));
      if (host) await this.#start(challenge, host, guest).catch(ignoreDenial);
    }
  }

  /** A link stays while its host is away, since they leave the page to send it. */
  async #removeOld(now: number): Promise<void> {
    const { roster, limits } = this.#context;
    const { known } = this;
    const hostless = known.filter(
      ({ audience, host }) => audience !== 'link' && !roster.nameOf(host.id),
    );
    this.#hostLeftAt = new Map(hostless.map(({ id }) => [id, this.#hostLeftAt.get(id) ?? now]));
    // Two pages of one player may each have made a challenge at the same moment.
    const latest = new Map(known.map(({ id, host }) => [host.id, id]));
    for (const { id, host, createdAt } of known) {
      const isAbandoned = now - (this.#hostLeftAt.get(id) ?? now) > limits.graceMs;
      if (isAbandoned || now - createdAt > limits.challengeMs || latest.get(host.id) !== id)
        await this.#remove('id', id);
    }
  }

  async #connected(id: string): Promise<Person | undefined> {
    const { roster } = this.#context;
    if (!roster.nameOf(id)) await roster.readOthers();
    const name = roster.nameOf(id);
    return name === undefined ? undefined : { id, name };
  }

  /** Whoever accepted while the host was away, for as long as they keep the challenge open. */
  #waitingGuest({ id, acceptedBy }: Challenge): Person | undefined {
    const { roster, rooms } = this.#context;
    const isWaiting =
      acceptedBy && roster.watchersOf(id).includes(acceptedBy.id) && !rooms.gameOf(acceptedBy.id);
    return isWaiting ? acceptedBy : undefined;
  }

  async #awaitHost(challenge: Challenge, guest: Person): Promise<Notice> {
    const accepted = { ...challenge, acceptedBy: guest };
    await this.#context.rooms.checkFree([challenge.host, guest]);
    if (!this.#waitingGuest(accepted)) deny('absent');
    return this.#change(accepted);
  }

  async #start(
    { id, settings, starter, audience }: Challenge,
    host: Person,
    guest: Person,
  ): Promise<void> {
    const { rooms, randomHex } = this.#context;
    const random = parseInt(randomHex(1), 16) % 2;
    await rooms.start(id, {
      players: [host, guest],
      settings: { ...settings, starter: SEATS[{ host: 0, guest: 1, random }[starter]] },
      earlierScore: [0, 0],
      isListed: audience !== 'link',
    });
    await this.#remove('id', id);
    await this.removePlaying();
  }

  #note(challenge: Challenge): Notice {
    this.#known.set(challenge.id, challenge);
    this.#changed.add(challenge.id);
    return { type: 'challenge', challenge };
  }

  async #change(challenge: Challenge): Promise<Notice> {
    const { store, broadcaster } = this.#context;
    if (!(await store.lobby.changeChallenge(challenge))) deny('not-found');
    const notice = this.#note(challenge);
    broadcaster.toAll([watchersOf(challenge.id)], notice);
    return notice;
  }

  async #remove(
    by: 'id' | 'host',
    value: string,
    type: 'withdrawn' | 'declined' = 'withdrawn',
  ): Promise<void> {
    const { store, broadcaster, rooms } = this.#context;
    for (const room of await store.lobby.deleteChallenges(by, value)) {
      this.#known.delete(room);
      this.#changed.add(room);
      // One that has become a game was not withdrawn.
      if (!(await rooms.find(room))) broadcaster.toAll([watchersOf(room)], { type, room });
    }
  }
}
