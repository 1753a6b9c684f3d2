import type { Action } from '../../lib/game/action.ts';
import { checkTime } from '../../lib/game/game.ts';
import { bySeat, otherSeat, type Seat } from '../../lib/game/seat.ts';
import { nextStep } from '../../lib/game/step.ts';
import type { NoticeOf, RoomEvent } from '../../lib/online/protocol.ts';
import type { Room } from '../../lib/online/room.ts';
import type { Parts } from './parts.ts';
import { watchersOf } from './post.ts';
import { SILENCE_MS } from './roster.ts';

/** Ends the games that are lost on time or by staying away, but never for the server's own absence. */
export class Timekeeper {
  readonly #parts: Parts;
  /** When each absent player of a live game loses. */
  #deadlines = new Map<string, number>();
  #hasStarted = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Call it before this server reports that it is running. */
  async forgiveOutage(now: number): Promise<void> {
    const lastSeen = await this.#parts.store.lastSeen();
    // A quick restart looks like another server that is still there. If it is, little is given away.
    if (this.#hasStarted && now - lastSeen < SILENCE_MS) return;
    this.#deadlines.clear();
    const forgive = (room: Room | undefined, at: number): RoomEvent | undefined =>
      room && !room.game.result
        ? { type: 'outage', at, since: Math.min(at, Math.max(lastSeen, room.lastEventAt)) }
        : undefined;
    await Promise.all(this.#parts.rooms.live.map((hosted) => hosted.submit(forgive)));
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
    const { rooms, roster, post, limits } = this.#parts;
    const { live } = rooms;
    const before = this.#deadlines;
    const absent = live.flatMap(({ room }) => room.players.filter(({ id }) => !roster.nameOf(id)));
    this.#deadlines = new Map(absent.map(({ id }) => [id, before.get(id) ?? now + limits.graceMs]));

    for (const { id, room } of live) {
      const hasChanged = room.players.some(
        (player) => before.has(player.id) !== this.#deadlines.has(player.id),
      );
      if (hasChanged) post.toOwn([watchersOf(id)], this.absencesIn(id, room));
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
    const loser = leaver ?? (at - lastEventAt > this.#parts.limits.idleMs ? mover : undefined);
    return loser === undefined ? undefined : lose(loser, { type: 'abandon' });
  }
}
