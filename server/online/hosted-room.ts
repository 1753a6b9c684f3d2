import { Queue } from '../../lib/base/queue.ts';
import type { NoticeOf, RoomEvent } from '../../lib/online/protocol.ts';
import { afterEvent, seatIn, type Room } from '../../lib/online/room.ts';
import { watchersOf, type Broadcaster } from './broadcaster.ts';
import { Denied, deny } from './denied.ts';
import type { Dependencies } from './dependencies.ts';

export type RoomContext = Dependencies & { readonly broadcaster: Broadcaster };

/** Given the room as it stands, the event to add to it, if any. It may throw `Denied`. */
type Decide = (room: Room | undefined, now: number) => RoomEvent | undefined;

const isChat = (event: RoomEvent): boolean => event.type === 'deed' && event.deed.type === 'chat';

/**
 * One room as this server knows it. Another server may have added to it since, and the store finds
 * that out: it refuses a second event of the same number.
 */
export class HostedRoom {
  readonly id: string;
  /** There is none before its start, or if its events are damaged. */
  room: Room | undefined;
  readonly #events: RoomEvent[] = [];
  readonly #context: RoomContext;
  readonly #onChange: (hosted: HostedRoom, before: Room | undefined) => void;
  readonly #queue = new Queue();
  /** Whether the store may hold events that are not here. A write that failed may have been made. */
  #mayBeBehind = true;
  #isDamaged = false;

  constructor(
    id: string,
    context: RoomContext,
    onChange: (hosted: HostedRoom, before: Room | undefined) => void,
  ) {
    [this.id, this.#context, this.#onChange] = [id, context, onChange];
  }

  get isBusy(): boolean {
    return this.#queue.length > 0;
  }

  get mayBeBehind(): boolean {
    return this.#mayBeBehind;
  }

  /** The number of the event that holds a player's command, or -1. */
  numberOf(player: string, commandId: string): number {
    const seat = this.room && seatIn(this.room, player);
    return this.#events.findLastIndex(
      (event) => event.type === 'deed' && event.seat === seat && event.id === commandId,
    );
  }

  /** The only way that events leave the server, so that the chat reaches the two players alone. */
  eventsFor(player: string | undefined, from: number): NoticeOf<'events'> {
    const isSeated = this.#isSeated(player);
    const events = this.#events
      .slice(from)
      .map((event): RoomEvent => (!isSeated && isChat(event) ? { type: 'hidden' } : event));
    return { type: 'events', room: this.id, from, events, now: this.#context.timers.now() };
  }

  async refresh(): Promise<void> {
    await this.#queue.run(() => this.#catchUp());
  }

  /** Stores the event, and only then tells those who watch. Resolves with whether there was one. */
  submit(decide: Decide): Promise<boolean> {
    return this.#queue.run(async () => {
      if (this.#mayBeBehind) await this.#catchUp();
      for (;;) {
        if (this.#isDamaged) deny('not-found');
        try {
          const event = decide(this.room, this.#context.timers.now());
          if (!event) return false;
          if (await this.#append(event)) return true;
          await this.#catchUp();
        } catch (error) {
          // Another server may have stored events that make the refusal wrong.
          if (!(error instanceof Denied) || !(await this.#catchUp())) throw error;
        }
      }
    });
  }

  #isSeated(player: string | undefined): boolean {
    return !!this.room && seatIn(this.room, player) !== undefined;
  }

  async #append(event: RoomEvent): Promise<boolean> {
    const { store, broadcaster } = this.#context;
    const next = afterEvent(this.room, event);
    if ('code' in next) throw new Denied(next);
    this.#mayBeBehind = true;
    if (!(await store.events.append(this.id, this.#events.length, event))) return false;
    this.#mayBeBehind = false;
    this.#advance(next, [event]);
    broadcaster.noteRoomChanged(this.id);
    return true;
  }

  /** Resolves with whether there was anything new. */
  async #catchUp(): Promise<boolean> {
    const { store, channel, log } = this.#context;
    if (this.#isDamaged || (!channel && !this.#mayBeBehind)) return false;
    const stored = await store.events.read(this.id, this.#events.length);
    this.#mayBeBehind = false;
    let room = this.room;
    const events: RoomEvent[] = [];
    for (const event of stored) {
      const next = event && afterEvent(room, event);
      if (!next || 'code' in next) {
        log.error({ game: this.id, event: this.#events.length + events.length }, 'game is damaged');
        this.#isDamaged = true;
        this.#advance(undefined, []);
        return true;
      }
      room = next;
      events.push(event);
    }
    if (events.length > 0) this.#advance(room, events);
    return events.length > 0;
  }

  #advance(room: Room | undefined, events: readonly RoomEvent[]): void {
    const [before, from] = [this.room, this.#events.length];
    this.room = room;
    this.#events.push(...events);
    this.#onChange(this, before);
    if (!room) return;
    const { broadcaster } = this.#context;
    const groups = [watchersOf(this.id)];
    broadcaster.toOwn(groups, this.eventsFor(room.players[0].id, from), (player) =>
      this.#isSeated(player),
    );
    broadcaster.toOwn(groups, this.eventsFor(undefined, from), (player) => !this.#isSeated(player));
  }
}
