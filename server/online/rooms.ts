import { Queue } from '../../lib/base/queue.ts';
import type { Notice, RoomCommand, RoomEvent } from '../../lib/online/protocol.ts';
import { afterEvent, isStale, seatIn, type Room } from '../../lib/online/room.ts';
import { pagesOf, watchersOf } from './broadcaster.ts';
import { deny } from './denied.ts';
import { HostedRoom, type RoomContext } from './hosted-room.ts';

type Start = Omit<RoomEvent & { type: 'start' }, 'type' | 'at'>;
export type StartedRoom = HostedRoom & { room: Room };

/** A room that was opened this long ago and has no start was left by a server that failed. */
const START_WITHIN_MS = 30_000;

const isStarted = (hosted: HostedRoom): hosted is StartedRoom => hosted.room !== undefined;
const isLive = (room: Room | undefined): boolean => !!room && !room.game.result;

/** Every live game, whichever server its players use, and the finished ones that are being looked at. */
export class Rooms {
  readonly #hosted = new Map<string, HostedRoom>();
  readonly #live = new Set<StartedRoom>();
  readonly #byPlayer = new Map<string, StartedRoom>();
  /** Games that are over, and that the store has yet to mark so. */
  readonly #ended = new Map<string, string | undefined>();
  readonly #context: RoomContext;
  readonly #starting = new Queue();

  constructor(context: RoomContext) {
    this.#context = context;
    // If this read fails, the room's next use makes it again.
    context.broadcaster.onRoomChanged = (id) => void this.find(id).catch(() => undefined);
  }

  get live(): ReadonlySet<StartedRoom> {
    return this.#live;
  }

  get started(): StartedRoom[] {
    return [...this.#hosted.values()].filter(isStarted);
  }

  gameOf(player: string): StartedRoom | undefined {
    return this.#byPlayer.get(player);
  }

  /** With all the events that the store has for it. */
  async find(id: string): Promise<StartedRoom | undefined> {
    const hosted = this.#get(id);
    await hosted.refresh();
    return isStarted(hosted) ? hosted : undefined;
  }

  /** Refuses if a new game of these players could not start. */
  async checkFree(players: readonly { id: string }[]): Promise<void> {
    for (const { id } of players) await this.gameOf(id)?.refresh();
    if (players.some(({ id }) => this.gameOf(id))) deny('already-playing');
    if (this.#live.size >= this.#context.limits.games) deny('too-many-games');
  }

  /** Does nothing if the room has started already. One at a time, so that nobody gets two games. */
  start(id: string, start: Start): Promise<void> {
    const { store, timers, broadcaster, log } = this.#context;
    return this.#starting.run(async () => {
      if (await this.find(id)) return;
      await this.checkFree(start.players);
      await store.events.open(id, timers.now());
      if (
        !(await this.submit(id, (room, at) => (room ? undefined : { type: 'start', at, ...start })))
      )
        return;
      const groups = [watchersOf(id), ...start.players.map((player) => pagesOf(player.id))];
      broadcaster.toAll(groups, { type: 'started', room: id });
      log.info({ game: id, rule: start.settings.rule }, 'game started');
    });
  }

  /** By its id, because a finished room that was found earlier may have left memory since. */
  submit(id: string, decide: Parameters<HostedRoom['submit']>[0]): Promise<boolean> {
    return this.#get(id).submit(decide);
  }

  /** A command that was done before is not done again. Its sender may have missed its event, and gets it. */
  async perform(
    id: string,
    player: string,
    commandId: string,
    command: RoomCommand,
  ): Promise<Notice[]> {
    const hosted = this.#get(id);
    const isNew = await hosted.submit((room = deny('not-found'), at) => {
      const seat = seatIn(room, player) ?? deny('not-yours');
      if (hosted.numberOf(player, commandId) >= 0) return undefined;
      const event = { type: 'deed', at, seat, id: commandId, deed: command } as const;
      // Any other reason to refuse says more than this one.
      if (isStale(room, command) && !('code' in afterEvent(room, event))) deny('stale');
      return event;
    });
    return isNew ? [] : [hosted.eventsFor(player, hosted.numberOf(player, commandId))];
  }

  /** Lets go of the rooms that are not live and that nobody here watches. */
  forgetUnused(): void {
    for (const [id, { room, isBusy }] of this.#hosted) {
      if (isLive(room) || isBusy) continue;
      if (this.#context.broadcaster.membersOf(watchersOf(id)).size === 0) this.#hosted.delete(id);
    }
  }

  /** Learns of the games that an earlier or another server has started or ended. */
  async readUnended(now: number): Promise<void> {
    const unended = await this.#context.store.events.unended();
    const ids = new Set(unended.map(({ id }) => id));
    for (const hosted of [...this.#hosted.values()]) {
      const hasEnded = isLive(hosted.room) && !ids.has(hosted.id);
      if (hasEnded || (hosted.mayBeBehind && !hosted.isBusy)) await this.find(hosted.id);
    }
    for (const { id, opened_at: openedAt } of unended) {
      const room = this.#hosted.get(id)?.room ?? (await this.find(id))?.room;
      if (room ? room.game.result : now - openedAt > START_WITHIN_MS)
        this.#ended.set(id, room?.game.result?.reason);
    }
  }

  async markEnded(now: number): Promise<void> {
    const ended = [...this.#ended];
    if (ended.length === 0) return;
    await this.#context.store.events.end(
      ended.map(([id]) => id),
      now,
    );
    for (const [game, reason] of ended) {
      this.#ended.delete(game);
      this.#context.log.info({ game, reason }, 'game ended');
    }
  }

  /** Deletes some of the games that ended before this time. Resolves with whether any may be left. */
  purge(time: number): Promise<boolean> {
    for (const [id, { room, isBusy }] of this.#hosted) {
      if (room?.game.result && room.lastEventAt < time && !isBusy) this.#hosted.delete(id);
    }
    return this.#context.store.events.deleteEndedBefore(time);
  }

  #get(id: string): HostedRoom {
    const hosted = this.#hosted.get(id) ?? new HostedRoom(id, this.#context, this.#index);
    this.#hosted.set(id, hosted);
    return hosted;
  }

  readonly #index = (hosted: HostedRoom, before: Room | undefined): void => {
    if (isStarted(hosted) && isLive(hosted.room) && !before) {
      this.#live.add(hosted);
      for (const { id } of hosted.room.players) this.#byPlayer.set(id, hosted);
      this.#ended.delete(hosted.id);
    } else if (before && isLive(before) && !isLive(hosted.room)) {
      this.#live.delete(hosted as StartedRoom);
      for (const { id } of before.players)
        if (this.gameOf(id) === hosted) this.#byPlayer.delete(id);
      this.#ended.set(hosted.id, hosted.room?.game.result?.reason);
    }
  };
}
