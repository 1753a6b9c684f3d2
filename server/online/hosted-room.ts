import { Queue } from '../../lib/base/queue.ts';
import type { RoomEvent } from '../../lib/online/protocol.ts';
import { afterEvent, type Room } from '../../lib/online/room.ts';
import { watchersOf, type Broadcaster } from './broadcaster.ts';
import { Denied } from './denied.ts';
import type { Dependencies } from './dependencies.ts';

export type RoomContext = Dependencies & { readonly broadcaster: Broadcaster };

/** Given the room as it stands, the event to add to it, if any. It may throw `Denied`. */
type Decide = (room: Room | undefined, now: number) => RoomEvent | undefined;

/**
 * One room as this server knows it. Another server may have added to it since, and the store finds
 * that out: it refuses a second event of the same number.
 */
export class HostedRoom {
  readonly id: string;
  readonly events: RoomEvent[] = [];
  room: Room | undefined;
  usedAt: number = 0;
  readonly #context: RoomContext;
  readonly #queue = new Queue();

  constructor(id: string, context: RoomContext) {
    [this.id, this.#context] = [id, context];
  }

  async refresh(): Promise<void> {
    await this.#inTurn(() => this.#catchUp());
  }

  /** Stores the event, and only then tells those who watch. Resolves with whether there was one. */
  submit(decide: Decide): Promise<boolean> {
    return this.#inTurn(async () => {
      for (;;) {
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

  announce(from: number): void {
    const events = this.events.slice(from);
    this.#context.broadcaster.toAll([watchersOf(this.id)], {
      type: 'events',
      room: this.id,
      from,
      events,
      now: this.#context.timers.now(),
    });
  }

  async #append(event: RoomEvent): Promise<boolean> {
    const next = afterEvent(this.room, event);
    if ('code' in next) throw new Denied(next);
    if (!(await this.#context.store.events.append(this.id, this.events.length, event)))
      return false;
    this.room = next;
    this.announce(this.events.push(event) - 1);
    return true;
  }

  async #catchUp(): Promise<boolean> {
    const events = await this.#context.store.events.read(this.id, this.events.length);
    for (const event of events) {
      const next = afterEvent(this.room, event);
      if ('code' in next)
        throw new Error(`Event ${this.events.length} of ${this.id} is ${next.code}.`);
      this.room = next;
      this.events.push(event);
    }
    return events.length > 0;
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    this.usedAt = this.#context.timers.now();
    return this.#queue.run(work);
  }
}
