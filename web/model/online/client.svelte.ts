import type { Cancel, Timers } from '../../../lib/clock/timers.ts';
import { nextStep } from '../../../lib/game/step.ts';
import { CHECK_AFTER_MS } from '../../../lib/online/protocol.ts';
import type { Challenge, Notice, NoticeOf } from '../../../lib/online/protocol.ts';
import { seatIn } from '../../../lib/online/room.ts';
import { Outbox, type Tab, type Unsent } from './outbox.svelte.ts';
import { OwnGames, type Followed, type Surroundings } from './own-games.ts';
import { PROFILE } from './profile.ts';
import { RemoteRoom } from './remote-room.svelte.ts';
import { ServerSocket, type Failure, type Transport } from './server-socket.svelte.ts';

type Dependencies = Surroundings & { readonly timers: Timers };

const LOOK_EVERY_MS = 1000;

/** This page's part in online play. It stays connected while the person has a game or a challenge. */
export class OnlineClient {
  readonly socket: ServerSocket;
  you: string | undefined = $state();
  /** Where other devices reach the server, if it knows. */
  address: string | null = $state(null);
  lobby: NoticeOf<'lobby'> | undefined = $state.raw();
  /** From this player, or to them. */
  challenges: readonly Challenge[] = $state.raw([]);
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- No screen shows the list itself.
  readonly #rooms = new Map<string, { room: RemoteRoom; users: number }>();
  readonly #outbox: Outbox;
  readonly #own: OwnGames;
  #screens = 0;
  #isInLobby = false;
  /** By the server's clock, when this page was first welcomed since it last had no use for it. */
  #connectedAt = Infinity;
  #stopLooking: Cancel | undefined;
  readonly #uses: Dependencies;
  readonly #profile: (typeof PROFILE)['initial'];

  constructor(uses: Dependencies, transport: Transport, tab: Tab) {
    this.#uses = uses;
    this.#profile = uses.store.value(PROFILE).fields;
    this.socket = new ServerSocket(transport, uses.timers, (notice) => this.#hear(notice));
    this.#outbox = new Outbox(this.socket, uses.timers, tab, (...answer) => this.#tell(...answer));
    this.#own = new OwnGames(uses, (id) => this.follow(id));
  }

  /** Connects, for as long as the returned function has not been called. */
  use(): () => void {
    this.#screens++;
    this.connect();
    return () => this.#screens--;
  }

  /** Connects, and takes up any game that an earlier page left unfinished. */
  connect(): void {
    this.#stopLooking ??= this.#uses.timers.every(LOOK_EVERY_MS, () => this.#look());
    this.socket.open();
    if (this.#profile.unfiled) this.#own.adopt(this.#profile.unfiled);
  }

  watchLobby(): () => void {
    const setWatching = (isWatching: boolean): void => {
      this.#isInLobby = isWatching;
      void this.socket.send({ type: 'lobby', isWatching });
    };
    setWatching(true);
    return () => setWatching(false);
  }

  follow(id: string): Followed {
    const entry = this.#rooms.get(id) ?? {
      room: new RemoteRoom(id, this.socket, this.#outbox, this.#uses.timers),
      users: 0,
    };
    this.#rooms.set(id, entry);
    if (entry.users++ === 0) void entry.room.catchUp();
    const release = (): void => {
      if (--entry.users > 0) return;
      this.#rooms.delete(id);
      entry.room.leave();
      void this.socket.send({ type: 'unwatch', room: id });
    };
    return { room: entry.room, release };
  }

  #hear(notice: Notice): void {
    if (notice.type === 'welcome') this.#resume(notice);
    else if (notice.type === 'lobby') this.lobby = notice;
    else if (notice.type === 'yours') this.#noteYours(notice);
    else if (notice.type !== 'time') {
      const id = notice.type === 'challenge' ? notice.challenge.id : notice.room;
      const followed = this.#rooms.get(id)?.room;
      followed?.hear(notice);
      const room = followed?.confirmed;
      // Only its players are told that a room has started without their following it.
      const isOwn = room
        ? !room.game.result && seatIn(room, this.you) !== undefined
        : notice.type === 'started' && !followed;
      if (isOwn) this.#own.adopt(id);
      this.#own.update(this.you, this.#connectedAt);
    }
  }

  #resume({ you, address, now }: NoticeOf<'welcome'>): void {
    [this.you, this.address] = [you, address];
    this.#connectedAt = Math.min(this.#connectedAt, now);
    if (this.#isInLobby) void this.socket.send({ type: 'lobby', isWatching: true });
    for (const { room } of this.#rooms.values()) void room.catchUp();
    void this.#outbox.flush();
  }

  #noteYours({ game, challenges }: NoticeOf<'yours'>): void {
    const { liveGame } = this.#uses;
    this.challenges = challenges;
    liveGame.invitation = challenges.find(({ host }) => host.id !== this.you);
    const isHosting = challenges.some(({ host }) => host.id === this.you);
    if (isHosting !== this.#profile.isHosting) this.#profile.isHosting = isHosting;
    if (game) this.#own.adopt(game);
    else if (this.#own.isEmpty) liveGame.id = undefined;
  }

  #tell({ room: id, deed: command }: Unsent, failure: Failure | undefined): void {
    const room = this.#rooms.get(id)?.room;
    if (room && failure) room.refused.current = { command, failure, wasSent: true };
    void room?.catchUp();
  }

  #look(): void {
    const { socket } = this;
    this.#own.update(this.you, this.#connectedAt);
    const isBusy = !this.#own.isEmpty || this.#outbox.unsent.length > 0;
    if (this.#screens === 0 && !isBusy && !this.#profile.isHosting) return this.#rest();
    // After a refusal the socket does not try again by itself, and a clock may be running.
    if (isBusy && socket.rejection !== 'outdated') socket.open();
    if (!socket.isConnected || socket.isAsking) return;
    const now = socket.serverTime();
    for (const { room } of this.#rooms.values()) {
      if (now - room.checkedAt >= this.#checkAfterMs(room)) void room.catchUp();
    }
    if (!socket.isAsking && now - socket.heardAt >= CHECK_AFTER_MS.usual)
      void socket.send({ type: 'ping' });
  }

  #checkAfterMs({ confirmed }: RemoteRoom): number {
    const seat = confirmed && seatIn(confirmed, this.you);
    const mover = confirmed && nextStep(confirmed.game)?.seat;
    const isWaiting = seat !== undefined && mover !== undefined && mover !== seat;
    return isWaiting ? CHECK_AFTER_MS.awaitingMove : CHECK_AFTER_MS.usual;
  }

  #rest(): void {
    this.#uses.liveGame.invitation = undefined;
    this.#stopLooking?.();
    [this.#stopLooking, this.#connectedAt] = [undefined, Infinity];
    this.socket.close();
  }
}
