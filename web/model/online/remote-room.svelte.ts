import type { Timers } from '../../../lib/clock/timers.ts';
import type { Seat } from '../../../lib/game/seat.ts';
import type {
  Challenge,
  RoomCommand,
  Denial,
  Notice,
  NoticeOf,
  RoomEvent,
} from '../../../lib/online/protocol.ts';
import { afterEvent, type Room } from '../../../lib/online/room.ts';
import { randomHex } from './secret.ts';
import type { ServerSocket } from './server-socket.svelte.ts';

/** This page's copy of one challenge, or of the game that it became. */
export class RemoteRoom {
  readonly id: string;
  /** As the server has stored it. */
  confirmed: Room | undefined = $state.raw();
  challenge: Challenge | undefined = $state.raw();
  isMissing: boolean = $state(false);
  wasDeclined: boolean = $state(false);
  /** By the server's clock, when each seat will lose for being away. */
  awayUntil: readonly (number | null)[] = $state.raw([null, null]);
  /** What this player has done and the server has not yet confirmed. */
  #pending = $state.raw<readonly (RoomEvent & { type: 'deed' })[]>([]);
  #heard = 0;
  #clockOffset = 0;
  #isAsking = false;
  readonly #socket: ServerSocket;
  readonly #timers: Timers;

  constructor(id: string, socket: ServerSocket, timers: Timers) {
    this.id = id;
    this.#socket = socket;
    this.#timers = timers;
  }

  /** With this player's deeds shown ahead of their confirmation. */
  get room(): Room | undefined {
    return this.#pending.reduce((room, event) => {
      const next = afterEvent(room, event);
      return 'code' in next ? room : next;
    }, this.confirmed);
  }

  /** The time stands still without a connection, since a server that is down charges nobody. */
  serverTime(): number {
    return (this.#socket.lostAt ?? this.#timers.now()) + this.#clockOffset;
  }

  /** Asks for whatever has been missed. */
  async catchUp(): Promise<void> {
    if (this.#isAsking) return;
    this.#isAsking = true;
    const denial = await this.#socket.send({ type: 'watch', room: this.id, from: this.#heard });
    this.#isAsking = false;
    if (denial?.code === 'not-found' || denial?.code === 'malformed') this.isMissing = true;
  }

  async perform(seat: Seat, deed: RoomCommand): Promise<Denial | undefined> {
    const event = { type: 'deed', at: this.serverTime(), seat, id: randomHex(6), deed } as const;
    const foreseen = afterEvent(this.room, event);
    if ('code' in foreseen) return foreseen;
    this.#pending = [...this.#pending, event];
    const denial = await this.#socket.send({ type: 'do', room: this.id, id: event.id, deed });
    if (denial) this.#pending = this.#pending.filter((each) => each !== event);
    return denial;
  }

  hear(notice: Notice): void {
    if (notice.type === 'events') this.#addEvents(notice);
    else if (notice.type === 'away') this.awayUntil = notice.until;
    else if (notice.type === 'challenge') this.challenge = notice.challenge;
    else if (notice.type === 'withdrawn') this.isMissing = true;
    else if (notice.type === 'declined') [this.isMissing, this.wasDeclined] = [true, true];
    else if (notice.type === 'started') void this.catchUp();
  }

  #addEvents({ from, events, now }: NoticeOf<'events'>): void {
    this.#clockOffset = now - this.#timers.now();
    if (from > this.#heard) return void this.catchUp();
    for (const event of events.slice(this.#heard - from)) {
      const next = afterEvent(this.confirmed, event);
      // The server's rules differ from this page's.
      if ('code' in next) return void (this.#socket.rejection = 'outdated');
      [this.confirmed, this.isMissing] = [next, false];
      this.#heard++;
      if (event.type === 'deed') this.#pending = this.#pending.filter(({ id }) => id !== event.id);
    }
  }
}
