import type { Logger } from 'pino';
import { rematchSettings } from '../../lib/game/game.ts';
import { pointsFor } from '../../lib/game/result.ts';
import { bySeat } from '../../lib/game/seat.ts';
import type { Limits } from '../../lib/online/limits.ts';
import type { Deed, RoomEvent } from '../../lib/online/protocol.ts';
import { rematchId, seatIn, type Room } from '../../lib/online/room.ts';
import type { EventStore } from '../store/event-store.ts';
import { deny } from './denied.ts';
import { HostedRoom } from './hosted-room.ts';
import { pagesOf, watchersOf, type Post } from './post.ts';

type Start = Omit<RoomEvent & { type: 'start' }, 'type' | 'at'>;
type LiveRoom = HostedRoom & { room: Room };

/** How long a finished room stays in memory unused, and an opened one may stay without its start. */
const LINGER_MS = 30_000;

/** Every live game, whichever server its players use, and the finished ones that are being looked at. */
export class Rooms {
  readonly #hosted = new Map<string, HostedRoom>();
  readonly #store: EventStore;
  readonly #post: Post;
  readonly #limits: Limits;
  readonly #log: Logger;
  #starting: Promise<unknown> = Promise.resolve();

  constructor(store: EventStore, post: Post, limits: Limits, log: Logger) {
    this.#store = store;
    this.#post = post;
    this.#limits = limits;
    this.#log = log;
  }

  get live(): LiveRoom[] {
    return [...this.#hosted.values()].filter(
      (hosted): hosted is LiveRoom => !!hosted.room && !hosted.room.game.result,
    );
  }

  /** As the store has it now. */
  async find(id: string): Promise<HostedRoom | undefined> {
    const hosted = this.#get(id);
    await hosted.refresh();
    return hosted.room && hosted;
  }

  /** Does nothing if the room has started already. One at a time, so that nobody gets two games. */
  start(id: string, start: Start): Promise<void> {
    const started = this.#starting.then(() => this.#start(id, start));
    this.#starting = started.catch(() => undefined);
    return started;
  }

  async perform(id: string, player: string, deedId: string, deed: Deed): Promise<void> {
    const hosted = this.#get(id);
    if (deed.type === 'rematch' && !(await this.find(rematchId(id)))) await this.#checkRematch(id);
    let repeated = -1;
    await hosted.submit((room, at) => {
      const seat = seatIn(room ?? deny('not-found'), player) ?? deny('not-yours');
      repeated = hosted.events.findLastIndex(
        (event) => event.type === 'deed' && event.seat === seat && event.id === deedId,
      );
      return repeated < 0 ? { type: 'deed', at, seat, id: deedId, deed } : undefined;
    });
    // A server may have died between storing the deed and telling of it.
    if (repeated >= 0) hosted.announce(repeated);
    if (deed.type === 'rematch' && hosted.room) await this.#startRematch(id, hosted.room);
  }

  /** Learns of the games that other servers have started or ended, and lets go of old ones. */
  async sync(now: number): Promise<void> {
    const unended = await this.#store.unended();
    const ids = new Set(unended.map(({ id }) => id));
    for (const hosted of this.live) if (!ids.has(hosted.id)) await hosted.refresh();
    for (const { id, opened_at: openedAt } of unended) {
      const room = this.#hosted.get(id)?.room ?? (await this.#findUnlessDamaged(id));
      if (room ? !room.game.result : now - openedAt < LINGER_MS) continue;
      await this.#store.end(id, now);
      this.#log.info({ game: id, reason: room?.game.result?.reason }, 'game ended');
    }
    for (const [id, { room, usedAt }] of this.#hosted) {
      if ((!room || room.game.result) && now - usedAt > LINGER_MS) this.#hosted.delete(id);
    }
  }

  /** Deletes the games that ended before this time. */
  async purge(time: number): Promise<void> {
    await this.#store.deleteEndedBefore(time);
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
      this.#log.error({ game: id, err: error }, 'game cannot be read');
      return undefined;
    }
  }

  #get(id: string): HostedRoom {
    const hosted = this.#hosted.get(id) ?? new HostedRoom(id, this.#store, this.#post);
    this.#hosted.set(id, hosted);
    return hosted;
  }

  async #checkRoomFor(players: Room['players']): Promise<void> {
    const isTheirs = ({ room }: LiveRoom): boolean =>
      players.some(({ id }) => seatIn(room, id) !== undefined);
    for (const hosted of this.live.filter(isTheirs)) await hosted.refresh();
    const { live } = this;
    if (live.some(isTheirs)) deny('already-playing');
    if (live.length >= this.#limits.games) deny('too-many-games');
  }

  async #checkRematch(id: string): Promise<void> {
    const room = (await this.find(id))?.room;
    if (room?.game.result) await this.#checkRoomFor(room.players);
  }

  async #start(id: string, start: Start): Promise<void> {
    if (await this.find(id)) return;
    await this.#checkRoomFor(start.players);
    await this.#store.open(id, Date.now());
    if (
      !(await this.#get(id).submit((room, at) =>
        room ? undefined : { type: 'start', at, ...start },
      ))
    )
      return;
    const groups = [watchersOf(id), ...start.players.map((player) => pagesOf(player.id))];
    this.#post.toAll(groups, { type: 'started', room: id });
    this.#log.info({ game: id, rule: start.settings.rule }, 'game started');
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
