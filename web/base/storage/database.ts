import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { Timers } from '../../../lib/clock/timers.ts';

/** Two kinds have a table of their own. The others share `values`, so a new kind needs no upgrade. */
export const RECORD_TABLES = ['values', 'games', 'files'] as const;
export type RecordTable = (typeof RECORD_TABLES)[number];
const TABLES = [...RECORD_TABLES, 'contents', 'revisions', 'damaged'] as const;

/** Records are `unknown` because one may be damaged, or from another release. */
interface Tables extends DBSchema, Record<RecordTable, { key: string; value: unknown }> {
  /** The bytes that come with a record, under its key. */
  contents: { key: string; value: unknown };
  /** A key for each revision of each numbered record. Only one tab can add a given key. */
  revisions: { key: [key: string, revision: number]; value: true };
  /** Records that could not be read, kept as they were found. */
  damaged: { key: number; value: { store: string; key: string; record?: unknown } };
}

export type Transaction = IDBPTransaction<Tables, typeof TABLES, 'readwrite'>;

/** Some browsers neither open nor refuse a blocked database, and play must not wait for them. */
const OPEN_TIMEOUT_MS = 3000;

/** Where a kind's record lies. A kind with a single record has the empty id. */
export function placeOf(kind: string, id: string): { table: RecordTable; key: string } {
  if (kind === 'games' || kind === 'files') return { table: kind, key: id };
  return { table: 'values', key: id ? `${kind}/${id}` : kind };
}

export function kindNameAt(table: RecordTable, key: string): string {
  return table === 'values' ? key.split('/')[0] : table;
}

/** An IndexedDB database, which is opened on first use. */
export class Database {
  #connection: Promise<IDBPDatabase<Tables>> | undefined;
  readonly #name: string;
  readonly #timers: Timers;

  constructor(name: string, timers: Timers) {
    this.#name = name;
    this.#timers = timers;
  }

  /** Does all of the work or none of it, and resolves once it is committed. */
  async run<Result>(
    mode: 'readonly' | 'readwrite',
    work: (transaction: Transaction) => Promise<Result>,
  ): Promise<Result> {
    const database = await (this.#connection ??= this.#connect());
    const transaction = database.transaction(TABLES, mode) as Transaction;
    // A failed request aborts the transaction, and its own error names the cause better.
    transaction.done.catch(() => undefined);
    try {
      const result = await work(transaction);
      await transaction.done;
      return result;
    } catch (error) {
      // Work that throws by itself would otherwise have its earlier writes committed.
      await Promise.resolve()
        .then(() => transaction.abort())
        .catch(() => undefined);
      throw error;
    }
  }

  async #connect(): Promise<IDBPDatabase<Tables>> {
    const opening = openDB<Tables>(this.#name, 1, {
      upgrade(database) {
        for (const name of TABLES)
          database.createObjectStore(name, { autoIncrement: name === 'damaged' });
      },
      // A later release, in another tab, cannot upgrade while this one holds on.
      blocking: () => void opening.then((database) => database.close()),
      terminated: () => (this.#connection = undefined),
    });
    return new Promise((resolve, reject) => {
      const cancel = this.#timers.after(OPEN_TIMEOUT_MS, () => reject(new Error('No database.')));
      // A database that opens late is used from then on.
      void opening.then(() => resolve((this.#connection = opening)), reject).finally(cancel);
    });
  }
}
