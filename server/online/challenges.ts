import { createGame } from '../../lib/game/game.ts';
import { SEATS } from '../../lib/game/seat.ts';
import type { Challenge, Person, Terms } from '../../lib/online/protocol.ts';
import { seatIn } from '../../lib/online/room.ts';
import { deny } from './denied.ts';
import type { Context } from './context.ts';
import { watchersOf } from './broadcaster.ts';

export function guestOf({ audience }: Pick<Challenge, 'audience'>): Person | undefined {
  return typeof audience === 'string' ? undefined : audience;
}

/** Offers of a game. A player has one at a time. */
export class Challenges {
  /** As of the last `sync`, with those made here since. */
  known: Challenge[] = [];
  readonly #context: Context;
  #hostLeftAt = new Map<string, number>();

  constructor(context: Context) {
    this.#context = context;
  }

  async find(id: string): Promise<Challenge | undefined> {
    return (await this.#context.store.lobby.challenges(id)).at(0);
  }

  async make(host: Person, terms: Terms): Promise<Challenge> {
    const { store, rooms, limits, timers, randomHex } = this.#context;
    if (!createGame(terms.settings, 0).ok) deny('bad-settings');
    if (rooms.live.some(({ room }) => seatIn(room, host.id) !== undefined)) deny('already-playing');
    const guest = guestOf(terms);
    if (guest?.id === host.id) deny('own-challenge');
    const audience = guest ? await this.#present(guest.id) : terms.audience;

    await this.#remove('host', host.id);
    if (this.known.length >= limits.challenges) deny('too-many-challenges');
    const challenge = {
      ...terms,
      audience,
      id: randomHex(8),
      host,
      createdAt: timers.now(),
    };
    this.known.push(challenge);
    await store.lobby.addChallenge(challenge);
    return challenge;
  }

  /** By its host, or by the one player whom it is for. */
  async withdraw(id: string, player: string): Promise<void> {
    const challenge = await this.find(id);
    if (!challenge) return;
    if (player !== challenge.host.id && player !== guestOf(challenge)?.id) deny('not-yours');
    await this.#remove('id', id, player === challenge.host.id ? 'withdrawn' : 'declined');
  }

  /** The game takes the challenge's id, so of two who accept at once only one gets it. */
  async accept(id: string, guest: Person): Promise<void> {
    const { rooms, randomHex } = this.#context;
    const challenge = await this.find(id);
    if (challenge) {
      if (challenge.host.id === guest.id) deny('own-challenge');
      if ((guestOf(challenge) ?? guest).id !== guest.id) deny('not-yours');
      const host = await this.#present(challenge.host.id);
      const random = parseInt(randomHex(1), 16) % 2;
      const starter = SEATS[{ host: 0, guest: 1, random }[challenge.starter]];
      await rooms.start(id, {
        players: [host, guest],
        settings: { ...challenge.settings, starter },
        earlierScore: [0, 0],
      });
      await this.#remove('id', id, 'started');
    }
    const room = (await rooms.find(id))?.room;
    if (!room || seatIn(room, guest.id) === undefined) deny('not-found');
    if (this.known.some(({ host }) => host.id === guest.id)) await this.#remove('host', guest.id);
  }

  /** Removes old challenges. A link stays while its host is away, since they leave the page to send it. */
  async sync(now: number): Promise<void> {
    const { store, roster, limits } = this.#context;
    this.known = await store.lobby.challenges();
    const hostless = this.known.filter(
      ({ audience, host }) => audience !== 'link' && !roster.nameOf(host.id),
    );
    this.#hostLeftAt = new Map(hostless.map(({ id }) => [id, this.#hostLeftAt.get(id) ?? now]));
    for (const { id, createdAt } of this.known) {
      const isAbandoned = now - (this.#hostLeftAt.get(id) ?? now) > limits.graceMs;
      if (isAbandoned || now - createdAt > limits.challengeMs) await this.#remove('id', id);
    }
  }

  async #present(id: string): Promise<Person> {
    const { roster } = this.#context;
    if (!roster.nameOf(id)) await roster.readOthers();
    return { id, name: roster.nameOf(id) ?? deny('absent') };
  }

  async #remove(
    by: 'id' | 'host',
    value: string,
    type: 'withdrawn' | 'declined' | 'started' = 'withdrawn',
  ): Promise<void> {
    const ids = await this.#context.store.lobby.deleteChallenges(by, value);
    this.known = this.known.filter(({ id }) => !ids.includes(id));
    for (const room of type === 'started' ? [] : ids) {
      this.#context.broadcaster.toAll([watchersOf(room)], { type, room });
    }
  }
}
