import { SvelteMap } from 'svelte/reactivity';
import {
  CHECK_EVERY_MS,
  type Challenge,
  type Notice,
  type NoticeOf,
} from '../../../lib/online/protocol.ts';
import { seatIn } from '../../../lib/online/room.ts';
import { router } from '../../base/routes/router.svelte.ts';
import { saveRecord } from '../games/game-store.ts';
import { liveGame } from './live-game.svelte.ts';
import { recordOf } from './played-game.ts';
import { changeProfile, profile } from './profile.ts';
import { RemoteRoom } from './remote-room.svelte.ts';
import { findServer, ServerSocket } from './server-socket.svelte.ts';

/** This page's part in online play. It stays connected while the person has a game or a challenge. */
class Client {
  readonly line: ServerSocket = new ServerSocket((notice) => this.#hear(notice));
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

  constructor() {
    setInterval(() => this.#check(), CHECK_EVERY_MS);
  }

  /** Connects, for as long as the returned function has not been called. */
  use(): () => void {
    this.#screens++;
    this.#connect();
    return () => this.#screens--;
  }

  /** Takes up what an earlier page left unfinished. */
  async resume(): Promise<void> {
    if ((await findServer()) !== 'static') this.#connect();
  }

  watchLobby(): () => void {
    const setWatching = (isWatching: boolean): void => {
      this.#isInLobby = isWatching;
      if (this.line.isConnected) void this.line.send({ type: 'lobby', isWatching });
    };
    setWatching(true);
    return () => setWatching(false);
  }

  follow(id: string): { room: RemoteRoom; release: () => void } {
    const entry = this.#rooms.get(id) ?? { room: new RemoteRoom(id, this.line), users: 0 };
    this.#rooms.set(id, entry);
    if (entry.users++ === 0) void entry.room.catchUp();
    const release = (): void => {
      if (--entry.users > 0) return;
      this.#rooms.delete(id);
      void this.line.send({ type: 'unwatch', room: id });
    };
    return { room: entry.room, release };
  }

  #connect(): void {
    this.line.open();
    const { unfiled } = profile.current;
    if (unfiled && !this.#own) this.#adopt(unfiled);
  }

  #hear(notice: Notice): void {
    if (notice.type === 'welcome') {
      [this.you, this.address] = [notice.you, notice.address];
      if (this.#isInLobby) void this.line.send({ type: 'lobby', isWatching: true });
      for (const { room } of this.#rooms.values()) void room.catchUp();
    } else if (notice.type === 'lobby') {
      this.lobby = notice;
    } else if (notice.type === 'yours') {
      this.challenges = notice.challenges;
      liveGame.invitation = notice.challenges.find(({ host }) => host.id !== this.you);
      const isHosting = notice.challenges.some(({ host }) => host.id === this.you);
      if (isHosting !== profile.current.isHosting) changeProfile({ isHosting });
      if (notice.game) this.#adopt(notice.game);
      else if (!this.#own) liveGame.id = undefined;
    } else {
      const id = notice.type === 'challenge' ? notice.challenge.id : notice.room;
      const followed = this.#rooms.get(id)?.room;
      followed?.hear(notice);
      // A room that is not followed starts only for its own players.
      if (notice.type === 'started' && !followed) router.go(`/online/${id}`);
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
    changeProfile({ unfiled: id });
  }

  #settleOwn(): void {
    const own = this.#own;
    if (!own || (!own.room.confirmed && !own.room.isMissing)) return;
    const isOver = own.room.isMissing || own.room.confirmed?.game.result;
    liveGame.id = isOver ? undefined : own.room.id;
    if (!isOver) return;
    this.#own = undefined;
    void this.#file(own.room).then(() => {
      if (profile.current.unfiled === own.room.id) changeProfile({ unfiled: null });
      own.release();
    });
  }

  async #file({ id, confirmed }: RemoteRoom): Promise<void> {
    const seat = confirmed && seatIn(confirmed, this.you);
    if (confirmed?.game.result && seat !== undefined)
      await saveRecord(recordOf(id, confirmed, seat));
  }

  #check(): void {
    this.#settleOwn();
    if (this.#screens === 0 && !this.#own && !profile.current.isHosting) {
      liveGame.invitation = undefined;
      return this.line.close();
    }
    if (this.line.isConnected) for (const { room } of this.#rooms.values()) void room.catchUp();
  }
}

export const client = new Client();
