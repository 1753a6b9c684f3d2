import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { storageStatus } from './status.svelte.ts';

/** Values are `unknown` because a record may be damaged, or from another version of the app. */
interface Stores extends DBSchema {
  /** Small named values: the preferences, the last set-up and the person's results. */
  values: { key: string; value: unknown };
  games: { key: string; value: unknown };
  /** A key for each revision of each game. Only one tab can add a given key. */
  revisions: { key: [id: string, revision: number]; value: true };
  /** What the library shows of each opened file and each study. */
  files: { key: string; value: unknown };
  /** Their bytes, under the same keys. */
  contents: { key: string; value: unknown };
  /** Records that could not be read, kept as they were found. */
  damaged: { key: number; value: { store: string; key: string; record: unknown } };
}

type Database = IDBPDatabase<Stores>;

/** Some browsers neither open nor refuse a blocked database, and play must not wait for them. */
const OPEN_TIMEOUT_MS = 3000;

let connection: Promise<Database> | undefined;

async function connect(): Promise<Database> {
  const opening = openDB<Stores>('wuzi', 1, {
    upgrade(database) {
      database.createObjectStore('values');
      database.createObjectStore('games');
      database.createObjectStore('revisions');
      database.createObjectStore('files');
      database.createObjectStore('contents');
      database.createObjectStore('damaged', { autoIncrement: true });
    },
    // A newer version of the app, in another tab, cannot upgrade while this one holds on.
    blocking: () => void opening.then((database) => database.close()),
    terminated: () => (connection = undefined),
  });
  void opening.then(
    () => (connection = opening),
    () => undefined,
  );
  const timeout = new Promise<never>((_, reject) =>
    setTimeout(reject, OPEN_TIMEOUT_MS, new Error('The database did not open.')),
  );
  return Promise.race([opening, timeout]);
}

/** Runs some work on the database. If storage fails, it raises a warning and gives `undefined`. */
export async function withDatabase<Result>(
  work: (database: Database) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work(await (connection ??= connect()));
  } catch (error) {
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    storageStatus.trouble = full ? 'full' : 'blocked';
    return undefined;
  }
}

/** Moves an unreadable record out of the way, so that it is neither lost nor met again. */
export async function setAside(store: 'values' | 'games' | 'files', key: string): Promise<void> {
  await withDatabase(async (database) => {
    const transaction = database.transaction([store, 'damaged'], 'readwrite');
    const record = await transaction.objectStore(store).get(key);
    await Promise.all([
      transaction.objectStore('damaged').add({ store, key, record }),
      transaction.objectStore(store).delete(key),
      transaction.done,
    ]);
    storageStatus.setAside += 1;
  });
}
