import type { Action } from '../../lib/game/action.ts';
import { checkTime } from '../../lib/game/game.ts';
import { bySeat, otherSeat, type Seat } from '../../lib/game/seat.ts';
import { nextStep } from '../../lib/game/step.ts';
import type { NoticeOf, RoomEvent } from '../../lib/online/protocol.ts';
import type { Room } from '../../lib/online/room.ts';
import type { Context } from './context.ts';
import { watchersOf } from './broadcaster.ts';
import { SILENCE_MS } from './roster.ts';

/** Ends the games that are lost on time or by staying away, but never for the server's own absence. */
export class Timekeeper {
  readonly #context: Context;
  /** When each absent player of a live game loses. */
  #deadlines = new Map<string, number>();
  #hasStarted = false;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Call it before this server reports that it is running. */
  async forgiveOutage(now: number): Promise<void> {
    const lastSeen = await this.#context.store.lobby.lastSeen();
    // A new server cannot tell a quick restart from a second server, so it always gives time back.
    // If another server is running, that is a second at most.
    if (this.#hasStarted && now - lastSeen < SILENCE_MS) return;
    this.#deadlines.clear();
    const forgive = (room: Room | undefined, at: number): RoomEvent | undefined =>
      room && !room.game.result
        ? { type: 'outage', at, since: Math.min(at, Math.max(lastSeen, room.lastEventAt)) }
        : undefined;
    await Promise.all(this.#context.rooms.live.map((hosted) => hosted.submit(forgive)));
    this.#hasStarted = true;
  }

  absencesIn(id: string, { players }: Room): NoticeOf<'away'> {
    return {
      type: 'away',
      room: id,
      until: [...bySeat((seat) => this.#deadlines.get(players[seat].id) ?? null)],
    };
  }

  async judge(now: number): Promise<void> {
    const { rooms, roster, broadcaster, limits } = this.#context;
    const { live } = rooms;
    const before = this.#deadlines;
    const absent = live.flatMap(({ room }) => room.players.filter(({ id }) => !roster.nameOf(id)));
    this.#deadlines = new Map(absent.map(({ id }) => [id, before.get(id) ?? now + limits.graceMs]));

    for (const { id, room } of live) {
      const hasChanged = room.players.some(
        (player) => before.has(player.id) !== this.#deadlines.has(player.id),
      );
      if (hasChanged) broadcaster.toOwn([watchersOf(id)], this.absencesIn(id, room));
    }
    const due = live.filter(({ room }) => this.#ending(room, now));
    await Promise.all(
      due.map((hosted) => hosted.submit((room, at) => room && this.#ending(room, at))),
    );
  }

  #ending({ game, players, turn, lastEventAt }: Room, at: number): RoomEvent | undefined {
    const mover = nextStep(game)?.seat;
    if (mover === undefined) return undefined;
    const lose = (seat: Seat, action: Action): RoomEvent => ({
      type: 'deed',
      at,
      seat,
      id: action.type,
      deed: { type: 'act', action, turn },
    });
    if (checkTime(game, at) !== game) return lose(mover, { type: 'timeout' });
    const leaver = [mover, otherSeat(mover)].find(
      (seat) => at >= (this.#deadlines.get(players[seat].id) ?? Infinity),
    );
    const loser = leaver ?? (at - lastEventAt > this.#context.limits.idleMs ? mover : undefined);
    return loser === undefined ? undefined : lose(loser, { type: 'abandon' });
  }
}
