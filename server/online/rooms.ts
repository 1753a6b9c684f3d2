import { Queue } from '../../lib/base/queue.ts';
import { rematchSettings } from '../../lib/game/game.ts';
import { pointsFor } from '../../lib/game/result.ts';
import { bySeat } from '../../lib/game/seat.ts';
import type { RoomCommand, RoomEvent } from '../../lib/online/protocol.ts';
import { rematchId, seatIn, type Room } from '../../lib/online/room.ts';
import { pagesOf, watchersOf } from './broadcaster.ts';
import { deny } from './denied.ts';
import { HostedRoom, type RoomContext } from './hosted-room.ts';

type Start = Omit<RoomEvent & { type: 'start' }, 'type' | 'at'>;
type LiveRoom = HostedRoom & { room: Room };

/** How long a finished room stays in memory unused, and an opened one may stay without its start. */
const LINGER_MS = 30_000;

/** Every live game, whichever server its players use, and the finished ones that are being looked at. */
export class Rooms {
  readonly #hosted = new Map<string, HostedRoom>();
  readonly #context: RoomContext;
  readonly #starting = new Queue();

  constructor(context: RoomContext) {
    this.#context = context;
  }

  get live(): LiveRoom[] {
    return [...this.#hosted.values()].filter(
      (hosted): hosted is LiveRoom => !!hosted.room && !hosted.room.game.result,
    );
  }

  /** Reads the room's latest events from the store first. */
  async find(id: string): Promise<HostedRoom | undefined> {
    const hosted = this.#get(id);
    await hosted.refresh();
    return hosted.room && hosted;
  }

  /** Does nothing if the room has started already. One at a time, so that nobody gets two games. */
  start(id: string, start: Start): Promise<void> {
    return this.#starting.run(() => this.#start(id, start));
  }

  async perform(
    id: string,
    player: string,
    commandId: string,
    command: RoomCommand,
  ): Promise<void> {
    const hosted = this.#get(id);
    if (command.type === 'rematch' && !(await this.find(rematchId(id))))
      await this.#checkRematch(id);
    let repeated = -1;
    await hosted.submit((room, at) => {
      const seat = seatIn(room ?? deny('not-found'), player) ?? deny('not-yours');
      repeated = hosted.events.findLastIndex(
        (event) => event.type === 'deed' && event.seat === seat && event.id === commandId,
      );
      return repeated < 0 ? { type: 'deed', at, seat, id: commandId, deed: command } : undefined;
    });
    // A server may have died between storing the command and announcing it.
    if (repeated >= 0) hosted.announce(repeated);
    if (command.type === 'rematch' && hosted.room) await this.#startRematch(id, hosted.room);
  }

  /** Learns of the games that other servers have started or ended, and lets go of old ones. */
  async sync(now: number): Promise<void> {
    const unended = await this.#context.store.events.unended();
    const ids = new Set(unended.map(({ id }) => id));
    for (const hosted of this.live) if (!ids.has(hosted.id)) await hosted.refresh();
    for (const { id, opened_at: openedAt } of unended) {
      const room = this.#hosted.get(id)?.room ?? (await this.#findUnlessDamaged(id));
      if (room ? !room.game.result : now - openedAt < LINGER_MS) continue;
      await this.#context.store.events.end(id, now);
      this.#context.log.info({ game: id, reason: room?.game.result?.reason }, 'game ended');
    }
    for (const [id, { room, usedAt }] of this.#hosted) {
      if ((!room || room.game.result) && now - usedAt > LINGER_MS) this.#hosted.delete(id);
    }
  }

  /** Deletes the games that ended before this time. */
  async purge(time: number): Promise<void> {
    await this.#context.store.events.deleteEndedBefore(time);
    for (const [id, { room }] of this.#hosted) {
      if (room?.game.result && room.lastEventAt < time) this.#hosted.delete(id);
    }
  }

  /** One damaged game must not stop the others. */
  async #findUnlessDamaged(id: string): Promise<Room | undefined> {
    try {
      return (await this.find(id))?.room;
    } catch (error) {
      this.#hosted.delete(id);
      this.#context.log.error({ game: id, err: error }, 'game cannot be read');
      return undefined;
    }
  }

  #get(id: string): HostedRoom {
    const hosted = this.#hosted.get(id) ?? new HostedRoom(id, this.#context);
    this.#hosted.set(id, hosted);
    return hosted;
  }

  async #checkRoomFor(players: Room['players']): Promise<void> {
    const isTheirs = ({ room }: LiveRoom): boolean =>
      players.some(({ id }) => seatIn(room, id) !== undefined);
    for (const hosted of this.live.filter(isTheirs)) await hosted.refresh();
    const { live } = this;
    if (live.some(isTheirs)) deny('already-playing');
    if (live.length >= this.#context.limits.games) deny('too-many-games');
  }

  async #checkRematch(id: string): Promise<void> {
    const room = (await this.find(id))?.room;
    if (room?.game.result) await this.#checkRoomFor(room.players);
  }

  async #start(id: string, start: Start): Promise<void> {
    if (await this.find(id)) return;
    await this.#checkRoomFor(start.players);
    await this.#context.store.events.open(id, this.#context.timers.now());
    if (
      !(await this.#get(id).submit((room, at) =>
        room ? undefined : { type: 'start', at, ...start },
      ))
    )
      return;
    const groups = [watchersOf(id), ...start.players.map((player) => pagesOf(player.id))];
    this.#context.broadcaster.toAll(groups, { type: 'started', room: id });
    this.#context.log.info({ game: id, rule: start.settings.rule }, 'game started');
  }

  async #startRematch(
    id: string,
    { game, players, earlierScore, rematchWantedBy }: Room,
  ): Promise<void> {
    const { result } = game;
    if (!result || rematchWantedBy.length < 2) return;
    const score = bySeat((seat) => earlierScore[seat] + pointsFor(result, seat));
    await this.start(rematchId(id), {
      players: [...players],
      settings: rematchSettings(game),
      earlierScore: [...score],
    });
  }
}
