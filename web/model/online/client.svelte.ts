import { SvelteMap } from 'svelte/reactivity';
import type { Cancel, Timers } from '../../../lib/clock/timers.ts';
import { CHECK_EVERY_MS } from '../../../lib/online/protocol.ts';
import type { Challenge, Notice, NoticeOf } from '../../../lib/online/protocol.ts';
import { seatIn } from '../../../lib/online/room.ts';
import { type Router } from '../../base/routes/router.svelte.ts';
import { addressOf } from '../../base/routes/routes.ts';
import type { Store } from '../../base/storage/store.svelte.ts';
import { PLAYED_GAMES } from '../games/game-store.ts';
import type { LiveGame } from './live-game.svelte.ts';
import { playedGameOf } from './played-game.ts';
import { PROFILE } from './profile.ts';
import { RemoteRoom } from './remote-room.svelte.ts';
import { ServerSocket, type Transport } from './server-socket.svelte.ts';

interface Dependencies {
  readonly store: Store;
  readonly timers: Timers;
  readonly liveGame: LiveGame;
  readonly router: Pick<Router, 'go'>;
}

/** This page's part in online play. It stays connected while the person has a game or a challenge. */
export class OnlineClient {
  readonly socket: ServerSocket;
  you: string | undefined = $state();
  /** Where other devices reach the server, if it knows. */
  address: string | null = $state(null);
  lobby: NoticeOf<'lobby'> | undefined = $state.raw();
  /** From this player, or to them. */
  challenges: readonly Challenge[] = $state.raw([]);
  readonly #rooms = new SvelteMap<string, { room: RemoteRoom; users: number }>();
  #own: { room: RemoteRoom; release: () => void } | undefined;
  #screens = 0;
  #isInLobby = false;
  #stopChecking: Cancel | undefined;
  readonly #uses: Dependencies;
  readonly #profile: (typeof PROFILE)['initial'];

  constructor(uses: Dependencies, transport: Transport) {
    this.#uses = uses;
    this.#profile = uses.store.value(PROFILE).fields;
    this.socket = new ServerSocket(transport, uses.timers, (notice) => this.#hear(notice));
  }

  /** Connects, for as long as the returned function has not been called. */
  use(): () => void {
    this.#screens++;
    this.connect();
    return () => this.#screens--;
  }

  /** Connects, and takes up any game that an earlier page left unfinished. */
  connect(): void {
    this.#stopChecking ??= this.#uses.timers.every(CHECK_EVERY_MS, () => this.#check());
    this.socket.open();
    if (this.#profile.unfiled && !this.#own) this.#adopt(this.#profile.unfiled);
  }

  watchLobby(): () => void {
    const setWatching = (isWatching: boolean): void => {
      this.#isInLobby = isWatching;
      if (this.socket.isConnected) void this.socket.send({ type: 'lobby', isWatching });
    };
    setWatching(true);
    return () => setWatching(false);
  }

  follow(id: string): { room: RemoteRoom; release: () => void } {
    const entry = this.#rooms.get(id) ?? {
      room: new RemoteRoom(id, this.socket, this.#uses.timers),
      users: 0,
    };
    this.#rooms.set(id, entry);
    if (entry.users++ === 0) void entry.room.catchUp();
    const release = (): void => {
      if (--entry.users > 0) return;
      this.#rooms.delete(id);
      void this.socket.send({ type: 'unwatch', room: id });
    };
    return { room: entry.room, release };
  }

  #hear(notice: Notice): void {
    if (notice.type === 'welcome') {
      [this.you, this.address] = [notice.you, notice.address];
      if (this.#isInLobby) void this.socket.send({ type: 'lobby', isWatching: true });
      for (const { room } of this.#rooms.values()) void room.catchUp();
    } else if (notice.type === 'lobby') {
      this.lobby = notice;
    } else if (notice.type === 'yours') {
      this.challenges = notice.challenges;
      this.#uses.liveGame.invitation = notice.challenges.find(({ host }) => host.id !== this.you);
      const isHosting = notice.challenges.some(({ host }) => host.id === this.you);
      if (isHosting !== this.#profile.isHosting) this.#profile.isHosting = isHosting;
      if (notice.game) this.#adopt(notice.game);
      else if (!this.#own) this.#uses.liveGame.id = undefined;
    } else {
      const id = notice.type === 'challenge' ? notice.challenge.id : notice.room;
      const followed = this.#rooms.get(id)?.room;
      followed?.hear(notice);
      // Only its players are told that a room has started without their following it.
      if (notice.type === 'started' && !followed) this.#uses.router.go(addressOf('online', id));
      const room = followed?.confirmed;
      if (room && !room.game.result && seatIn(room, this.you) !== undefined) this.#adopt(id);
      this.#settleOwn();
    }
  }

  /** Follows the person's own game from any screen, until it is in their library. */
  #adopt(id: string): void {
    if (this.#own?.room.id === id) return;
    const earlier = this.#own;
    this.#own = this.follow(id);
    // A game that ended while the page was closed is filed before it is let go.
    void earlier?.room
      .catchUp()
      .then(() => this.#file(earlier.room))
      .then(earlier.release);
    this.#profile.unfiled = id;
  }

  #settleOwn(): void {
    const own = this.#own;
    if (!own || (!own.room.confirmed && !own.room.isMissing)) return;
    const isOver = own.room.isMissing || own.room.confirmed?.game.result;
    this.#uses.liveGame.id = isOver ? undefined : own.room.id;
    if (!isOver) return;
    this.#own = undefined;
    void this.#file(own.room).then(() => {
      if (this.#profile.unfiled === own.room.id) this.#profile.unfiled = null;
      own.release();
    });
  }

  async #file({ id, confirmed }: RemoteRoom): Promise<void> {
    const seat = confirmed && seatIn(confirmed, this.you);
    if (!confirmed?.game.result || seat === undefined) return;
    const played = playedGameOf(id, confirmed, seat);
    await this.#uses.store.put(PLAYED_GAMES, played.id, played);
  }

  #check(): void {
    this.#settleOwn();
    if (this.#screens === 0 && !this.#own && !this.#profile.isHosting) {
      this.#uses.liveGame.invitation = undefined;
      this.#stopChecking?.();
      this.#stopChecking = undefined;
      return this.socket.close();
    }
    if (this.socket.isConnected) for (const { room } of this.#rooms.values()) void room.catchUp();
  }
}
