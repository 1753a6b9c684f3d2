import * as v from 'valibot';
import type { Timers } from '../../../lib/clock/timers.ts';
import type { Seat } from '../../../lib/game/seat.ts';
import { commandSchema } from '../../../lib/online/protocol.ts';
import type { Challenge, Denial, Notice, NoticeOf } from '../../../lib/online/protocol.ts';
import type { RoomCommand } from '../../../lib/online/protocol.ts';
import { afterEvent, type Room } from '../../../lib/online/room.ts';
import { Brief } from './brief.svelte.ts';
import type { Outbox } from './outbox.svelte.ts';
import type { Failure, ServerSocket } from './server-socket.svelte.ts';

export interface Refused {
  readonly command: RoomCommand;
  readonly failure: Failure;
  /** Whether it was fine when the player made it, and the server refused it on arrival. */
  readonly wasSent: boolean;
}

/** The time of the last event is used, because only the server can say that a clock has run out. */
function afterUnsent(room: Room, seat: Seat, deed: RoomCommand): Room | Denial {
  return afterEvent(room, { type: 'deed', at: room.lastEventAt, seat, id: '', deed });
}

/** This page's copy of one challenge, or of the game that it became. */
export class RemoteRoom {
  readonly id: string;
  readonly socket: ServerSocket;
  readonly outbox: Outbox;
  /** As the server has stored it. Nothing else is ever shown as having happened. */
  confirmed: Room | undefined = $state.raw();
  challenge: Challenge | undefined = $state.raw();
  isMissing: boolean = $state(false);
  wasDeclined: boolean = $state(false);
  /** By the server's clock, when each seat will lose for being away. */
  awayUntil: readonly (number | null)[] = $state.raw([null, null]);
  spectators: number = $state(0);
  readonly refused: Brief<Refused>;
  /** By the server's clock, when this copy was last known to be whole. */
  checkedAt: number = -Infinity;
  #eventCount = 0;
  #hasWished = false;
  #isAsking = false;
  /** Whether there is news that the answer on its way may not hold. */
  #mustAskAgain = false;

  constructor(id: string, socket: ServerSocket, outbox: Outbox, timers: Timers) {
    [this.id, this.socket, this.outbox] = [id, socket, outbox];
    this.refused = new Brief(timers);
  }

  /** What this player has done and the server has not yet confirmed. */
  get unsent(): RoomCommand[] {
    return this.outbox.unsent.filter(({ room }) => room === this.id).map(({ deed }) => deed);
  }

  /** The room as it will be if all that is unsent is done. It serves only to check the next command. */
  foresee(seat: Seat, room: Room): Room {
    return this.unsent.reduce((before, command) => {
      const after = afterUnsent(before, seat, command);
      return 'code' in after ? before : after;
    }, room);
  }

  /** Asks for whatever has been missed. */
  async catchUp(): Promise<void> {
    this.#mustAskAgain = this.#isAsking;
    if (this.#isAsking || !this.socket.isConnected) return;
    this.#isAsking = true;
    const request = { type: 'watch', room: this.id, from: this.#eventCount } as const;
    const failure = await this.socket.send(request);
    this.#isAsking = false;
    if (this.#mustAskAgain) return this.catchUp();
    if (failure?.code === 'not-found' || failure?.code === 'malformed') {
      [this.isMissing, this.checkedAt] = [true, this.socket.serverTime()];
    }
  }

  /** Returns whether the command is on its way. Otherwise `refused` says why not. */
  perform(seat: Seat, command: RoomCommand): boolean {
    if (!this.confirmed) return false;
    const after = v.is(commandSchema, command)
      ? afterUnsent(this.foresee(seat, this.confirmed), seat, command)
      : ({ code: 'malformed' } as const);
    const isRefused = 'code' in after;
    this.refused.current = isRefused ? { command, failure: after, wasSent: false } : undefined;
    if (!isRefused) this.outbox.add(this.id, command);
    this.#hasWished ||= !isRefused && command.type === 'rematch';
    return !isRefused;
  }

  /** Takes back this page's wish for a rematch, since a dead connection may still seem to watch. */
  leave(): void {
    this.outbox.remove(({ room, deed }) => room === this.id && deed.type === 'rematch');
    const isAgreed = this.confirmed?.rematchWantedBy.length === 2;
    if (this.#hasWished && !isAgreed) this.outbox.add(this.id, { type: 'no-rematch' });
  }

  hear(notice: Notice): void {
    switch (notice.type) {
      case 'events':
        return this.#addEvents(notice);
      case 'away':
        [this.awayUntil, this.spectators] = [notice.until, notice.spectators];
        return;
      case 'challenge':
        [this.challenge, this.checkedAt] = [notice.challenge, this.socket.serverTime()];
        return;
      case 'withdrawn':
      case 'declined':
        [this.isMissing, this.wasDeclined] = [true, notice.type === 'declined'];
        return;
      case 'started':
        if (!this.confirmed) void this.catchUp();
    }
  }

  #addEvents({ from, events, now }: NoticeOf<'events'>): void {
    if (from > this.#eventCount) return void this.catchUp();
    this.checkedAt = now;
    for (const event of events.slice(this.#eventCount - from)) {
      const next = afterEvent(this.confirmed, event);
      // The server's rules differ from this page's.
      if ('code' in next) return void (this.socket.rejection = 'outdated');
      // A refusal stays when the game ends, since it may be why the game ended so.
      if (next.turn !== this.confirmed?.turn && !next.game.result) this.refused.current = undefined;
      [this.confirmed, this.isMissing] = [next, false];
      this.#eventCount++;
      if (event.type === 'deed') this.outbox.remove(({ id }) => id === event.id);
    }
  }
}
