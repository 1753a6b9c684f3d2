import { clamp } from '../../lib/base/clamp.ts';
import type { Cancel, Timers } from '../../lib/clock/timers.ts';
import { eventSchema, type RoomEvent } from '../../lib/online/protocol.ts';
import { parseRow } from './parse-row.ts';
import type { Database, Tables } from './tables.ts';

interface Waiting {
  readonly row: Tables['events'];
  resolve(isStored: boolean): void;
  reject(error: unknown): void;
}

/** SQLite keeps a statement for each size of batch, so there must be few sizes. */
const LARGEST_BATCH = 64;
/** A commit costs as much as many events, so under load they gather for this long. */
const GATHER_MS = 10;

function batchesOf<Item>(items: readonly Item[]): Item[][] {
  const length = Math.ceil(items.length / LARGEST_BATCH);
  return Array.from({ length }, (_, index) =>
    items.slice(index * LARGEST_BATCH, (index + 1) * LARGEST_BATCH),
  );
}

/** Each room's events, in order. */
export class EventStore {
  readonly #database: Database;
  readonly #timers: Timers;
  readonly #waiting: Waiting[] = [];
  #flushedAt = 0;
  #cancelFlush: Cancel | undefined;

  constructor(database: Database, timers: Timers) {
    [this.#database, this.#timers] = [database, timers];
  }

  /** Resolves once the event is durable, or with false if the room already has one of this number. */
  append(room: string, number: number, event: RoomEvent): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const row = { room, number, event: JSON.stringify(event) };
      // Games start one at a time, so a start that waited would hold up all the others.
      const isStart = number === 0;
      if (this.#waiting.push({ row, resolve, reject }) > 1 && !isStart) return;
      const wait = clamp(this.#flushedAt + GATHER_MS - this.#timers.now(), 0, GATHER_MS);
      this.#cancelFlush?.();
      this.#cancelFlush = this.#timers.after(isStart ? 0 : wait, () => void this.#flush());
    });
  }

  /** A damaged event is `undefined`. */
  async read(room: string, from: number): Promise<(RoomEvent | undefined)[]> {
    const rows = await this.#database
      .selectFrom('events')
      .select(['number', 'event'])
      .where('room', '=', room)
      .where('number', '>=', from)
      .orderBy('number')
      .execute();
    return rows.map(({ number, event }, index) =>
      number === from + index ? parseRow(eventSchema, event) : undefined,
    );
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

  async end(ids: readonly string[], now: number): Promise<void> {
    for (const batch of batchesOf(ids))
      await this.#database
        .updateTable('rooms')
        .set({ ended_at: now })
        .where('id', 'in', batch)
        .execute();
  }

  unended(): Promise<{ id: string; opened_at: number }[]> {
    return this.#database
      .selectFrom('rooms')
      .select(['id', 'opened_at'])
      .where('ended_at', 'is', null)
      .execute();
  }

  /** Deletes only a batch, since more would hold up the live games. Resolves with whether any may be left. */
  async deleteEndedBefore(time: number): Promise<boolean> {
    const old = await this.#database
      .selectFrom('rooms')
      .select('id')
      .where('ended_at', '<', time)
      .limit(LARGEST_BATCH)
      .execute();
    if (old.length === 0) return false;
    const ids = old.map(({ id }) => id);
    await this.#database.deleteFrom('events').where('room', 'in', ids).execute();
    await this.#database.deleteFrom('rooms').where('id', 'in', ids).execute();
    return true;
  }

  /** The events that arrived together share one commit, and so one wait for the disk. */
  async #flush(): Promise<void> {
    this.#flushedAt = this.#timers.now();
    for (const batch of batchesOf(this.#waiting.splice(0))) {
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
