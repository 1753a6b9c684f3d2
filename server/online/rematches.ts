import { rematchSettings } from '../../lib/game/game.ts';
import { pointsFor } from '../../lib/game/result.ts';
import { bySeat, type Seat } from '../../lib/game/seat.ts';
import type { Notice } from '../../lib/online/protocol.ts';
import { rematchId, seatIn, type Room } from '../../lib/online/room.ts';
import type { Context } from './context.ts';
import { deny, ignoreDenial } from './denied.ts';
import type { StartedRoom } from './rooms.ts';
import { SILENCE_MS } from './roster.ts';

/** A wish for a rematch stands only while some page of its player watches the finished game. */
export class Rematches {
  readonly #context: Context;
  readonly #rematched = new WeakSet<StartedRoom>();

  constructor(context: Context) {
    this.#context = context;
  }

  async wish(id: string, player: string, commandId: string): Promise<Notice[]> {
    const { rooms, roster } = this.#context;
    const hosted = (await rooms.find(id)) ?? deny('not-found');
    if (seatIn(hosted.room, player) === undefined) deny('not-yours');
    const isNew = hosted.numberOf(player, commandId) < 0;
    if (isNew && hosted.room.game.result && !(await this.#hasRematch(hosted))) {
      await rooms.checkFree(hosted.room.players);
      await roster.readOthers();
      await this.#lapse(id);
    }
    const notices = await rooms.perform(id, player, commandId, { type: 'rematch' });
    if (isNew) await this.#startIfAgreed(id);
    return notices;
  }

  async withdraw(id: string, player: string, commandId: string): Promise<Notice[]> {
    const { rooms } = this.#context;
    const hosted = (await rooms.find(id)) ?? deny('not-found');
    if (hosted.numberOf(player, commandId) < 0 && (await this.#hasRematch(hosted))) deny('stale');
    return rooms.perform(id, player, commandId, { type: 'no-rematch' });
  }

  /** Lapses the wishes of those who have gone, and starts any rematch that a failure held up. */
  async sync(now: number): Promise<void> {
    const { rooms, channel } = this.#context;
    for (const hosted of rooms.started) {
      const { rematchWantedBy, lastEventAt } = hosted.room;
      // News of a wish can come from another server sooner than news that its player is there.
      if (rematchWantedBy.length === 0 || (channel && now - lastEventAt < SILENCE_MS)) continue;
      if (await this.#hasRematch(hosted)) continue;
      await this.#lapse(hosted.id).catch(ignoreDenial);
      await this.#startIfAgreed(hosted.id).catch(ignoreDenial);
    }
  }

  async #hasRematch(hosted: StartedRoom): Promise<boolean> {
    if (hosted.room.rematchWantedBy.length < 2) return false;
    if (this.#rematched.has(hosted)) return true;
    if (await this.#context.rooms.find(rematchId(hosted.id))) this.#rematched.add(hosted);
    return this.#rematched.has(hosted);
  }

  async #lapse(id: string): Promise<void> {
    const { rooms, roster, randomHex } = this.#context;
    const hasGone = ({ players }: Room, seat: Seat): boolean => {
      const game = rooms.gameOf(players[seat].id);
      return game ? game.id !== rematchId(id) : !roster.watchersOf(id).includes(players[seat].id);
    };
    const lapseOne = (): Promise<boolean> =>
      rooms.submit(id, (room, at) => {
        const seat = room?.rematchWantedBy.find((each) => hasGone(room, each));
        return seat === undefined
          ? undefined
          : { type: 'deed', at, seat, id: randomHex(8), deed: { type: 'no-rematch' } };
      });
    while (await lapseOne());
  }

  async #startIfAgreed(id: string): Promise<void> {
    const { rooms } = this.#context;
    const room = (await rooms.find(id))?.room;
    const result = room?.game.result;
    if (!result || room.rematchWantedBy.length < 2) return;
    await rooms.start(rematchId(id), {
      players: [...room.players],
      settings: rematchSettings(room.game),
      earlierScore: [...bySeat((seat) => room.earlierScore[seat] + pointsFor(result, seat))],
      isListed: room.isListed,
    });
  }
}
