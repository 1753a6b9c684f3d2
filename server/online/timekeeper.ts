import type { Action } from '../../lib/game/action.ts';
import { checkTime } from '../../lib/game/game.ts';
import { bySeat, otherSeat, type Seat } from '../../lib/game/seat.ts';
import { nextStep } from '../../lib/game/step.ts';
import type { NoticeOf, RoomEvent } from '../../lib/online/protocol.ts';
import { seatIn, timeRunsOutAt, type Room } from '../../lib/online/room.ts';
import { watchersOf } from './broadcaster.ts';
import type { Context } from './context.ts';
import { ignoreDenial } from './denied.ts';
import type { StartedRoom } from './rooms.ts';
import { SILENCE_MS } from './roster.ts';

/** Nobody is away, and nobody else watches. */
const NOTHING_TO_TELL = `${[null, null]} 0`;

/** Ends the games that are lost on time or by staying away, but never for the server's own failure. */
export class Timekeeper {
  readonly #context: Context;
  /** When each absent player of a live game loses. */
  #deadlines = new Map<string, number>();
  /** What the watchers of each room were last told of who is there. */
  readonly #told = new WeakMap<StartedRoom, string>();
  #hasStarted = false;

  constructor(context: Context) {
    this.#context = context;
  }

  /**
   * Gives back the time in which no server ran, and the time since this one's store failed, if it
   * has. Call it before this server reports that it is running. Resolves with the time up to which
   * the clocks are right.
   */
  async forgiveOutage(now: number, failedAt: number = Infinity): Promise<number> {
    const { store, rooms, roster, timers } = this.#context;
    const lastSeen = await store.lobby.lastSeen();
    // A new server cannot tell a quick restart from a second server, so it always gives time back.
    // If another server is running, that is a second at most.
    const noneRan = !this.#hasStarted || now - lastSeen >= SILENCE_MS;
    const since = Math.min(failedAt, noneRan ? lastSeen : Infinity);
    if (since === Infinity) return now;
    const forgive = (room: Room | undefined, at: number): RoomEvent | undefined =>
      room && !room.game.result
        ? { type: 'outage', at, since: Math.min(at, Math.max(since, room.lastEventAt)) }
        : undefined;
    const affected = [...rooms.live].filter(
      ({ room }) => noneRan || room.players.some(({ id }) => roster.here.has(id)),
    );
    await Promise.all(affected.map((hosted) => hosted.submit(forgive).catch(ignoreDenial)));
    for (const [id, deadline] of this.#deadlines)
      this.#deadlines.set(id, deadline + Math.max(0, now - since));
    this.#hasStarted = true;
    // With many games this takes a while, which must not look like another outage.
    return affected.length > 0 ? timers.now() : now;
  }

  attendanceOf({ id, room }: StartedRoom): NoticeOf<'away'> {
    const until = bySeat((seat) =>
      room.game.result ? null : (this.#deadlines.get(room.players[seat].id) ?? null),
    );
    const others = this.#context.roster
      .watchersOf(id)
      .filter((player) => seatIn(room, player) === undefined);
    return {
      type: 'away',
      room: id,
      until: [...until],
      spectators: others.length && new Set(others).size,
    };
  }

  /** Tells a room's watchers here who is away and how many watch, if that has changed. */
  tellAttendance(hosted: StartedRoom): void {
    const notice = this.attendanceOf(hosted);
    const text = `${notice.until} ${notice.spectators}`;
    if (text !== (this.#told.get(hosted) ?? NOTHING_TO_TELL))
      this.#context.broadcaster.toOwn([watchersOf(hosted.id)], notice);
    this.#told.set(hosted, text);
  }

  async judge(now: number): Promise<void> {
    const { rooms, roster, limits } = this.#context;
    const before = this.#deadlines;
    this.#deadlines = new Map();
    for (const { room } of rooms.live) {
      for (const { id } of room.players)
        if (!roster.nameOf(id)) this.#deadlines.set(id, before.get(id) ?? now + limits.graceMs);
    }
    for (const hosted of rooms.started) this.tellAttendance(hosted);
    // A move that is being stored may yet fail, and its player must not lose for that.
    const due = [...rooms.live].filter(
      ({ room, isBusy, mayBeBehind }) => !isBusy && !mayBeBehind && this.#ending(room, now),
    );
    await Promise.all(
      due.map((hosted) =>
        hosted.submit((room, at) => room && this.#ending(room, at)).catch(ignoreDenial),
      ),
    );
  }

  #ending(room: Room, at: number): RoomEvent | undefined {
    const { game, players, turn, lastEventAt } = room;
    const { roster, limits } = this.#context;
    const mover = nextStep(game)?.seat;
    if (mover === undefined) return undefined;
    const lose = (seat: Seat, action: Action, forfeit?: Room['forfeit']): RoomEvent => ({
      type: 'deed',
      at,
      seat,
      id: action.type,
      deed: { type: 'act', action, turn },
      ...(forfeit && { forfeit }),
    });
    if (at >= timeRunsOutAt(room) && checkTime(game, at) !== game)
      return lose(mover, { type: 'timeout' });
    for (const seat of [mover, otherSeat(mover)]) {
      const { id } = players[seat];
      if (at >= (this.#deadlines.get(id) ?? Infinity) && !roster.nameOf(id))
        return lose(seat, { type: 'abandon' }, 'away');
    }
    return at - lastEventAt > limits.idleMs ? lose(mover, { type: 'abandon' }, 'idle') : undefined;
  }
}
