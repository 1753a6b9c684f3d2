import * as v from 'valibot';
import type { Timers } from '../../lib/clock/timers.ts';
import { eventSchema, type RoomEvent } from '../../lib/online/protocol.ts';
import type { Database, Tables } from './tables.ts';

interface Waiting {
  readonly row: Tables['events'];
  resolve(isStored: boolean): void;
  reject(error: unknown): void;
}

const LARGEST_BATCH = 64;

/** Each room's events, in order. */
export class EventStore {
  readonly #database: Database;
  readonly #timers: Timers;
  readonly #waiting: Waiting[] = [];

  constructor(database: Database, timers: Timers) {
    [this.#database, this.#timers] = [database, timers];
  }

  /** Resolves once the event is durable, or with false if the room already has one of this number. */
  append(room: string, number: number, event: RoomEvent): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const row = { room, number, event: JSON.stringify(event) };
      if (this.#waiting.push({ row, resolve, reject }) === 1)
        this.#timers.after(0, () => void this.#flush());
    });
  }

  async read(room: string, from: number): Promise<RoomEvent[]> {
    const rows = await this.#database
      .selectFrom('events')
      .select('event')
      .where('room', '=', room)
      .where('number', '>=', from)
      .orderBy('number')
      .execute();
    return rows.map(({ event }) => v.parse(eventSchema, JSON.parse(event)));
  }

  /** Call it before the first event, so that a crash cannot leave a game that nobody knows of. */
  async open(id: string, now: number): Promise<void> {
    await this.#database
      .insertInto('rooms')
      .values({ id, opened_at: now, ended_at: null })
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet({ opened_at: now, ended_at: null }),
      )
      .execute();
  }

  async end(id: string, now: number): Promise<void> {
    await this.#database.updateTable('rooms').set({ ended_at: now }).where('id', '=', id).execute();
  }

  unended(): Promise<{ id: string; opened_at: number }[]> {
    return this.#database
      .selectFrom('rooms')
      .select(['id', 'opened_at'])
      .where('ended_at', 'is', null)
      .execute();
  }

  async deleteEndedBefore(time: number): Promise<void> {
    const old = this.#database.selectFrom('rooms').select('id').where('ended_at', '<', time);
    await this.#database.deleteFrom('events').where('room', 'in', old).execute();
    await this.#database.deleteFrom('rooms').where('ended_at', '<', time).execute();
  }

  /** The events that arrived together share one commit, and so one wait for the disk. */
  async #flush(): Promise<void> {
    const all = this.#waiting.splice(0);
    for (let start = 0; start < all.length; start += LARGEST_BATCH) {
      const batch = all.slice(start, start + LARGEST_BATCH);
      try {
        const stored = await this.#database
          .insertInto('events')
          .values(batch.map(({ row }) => row))
          .onConflict((conflict) => conflict.doNothing())
          .returning('room')
          .execute();
        // A room stores one event at a time, so its id is enough to tell.
        for (const { row, resolve } of batch) resolve(stored.some(({ room }) => room === row.room));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
  }
}
