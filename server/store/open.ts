import type { Logger } from 'pino';
import type { Timers } from '../../lib/clock/timers.ts';
import { EventStore } from './event-store.ts';
import { LobbyStore } from './lobby-store.ts';
import type { Channel, Store } from './store.ts';
import type { Database } from './tables.ts';

export interface StoreOptions {
  /** The folder for SQLite. Without it, or a URL, nothing outlasts the process. */
  readonly data?: string;
  /** A PostgreSQL connection string, which is used in place of the folder. */
  readonly databaseUrl?: string;
}

interface OpenStore {
  readonly store: Store;
  /** Only PostgreSQL can be shared by several servers. */
  readonly channel?: Channel;
  close(): Promise<void>;
}

/** One sentence that names the place and the cause, and holds no password. */
export function cannotOpen({ data, databaseUrl }: StoreOptions, cause: unknown): Error {
  const { message, code } = cause as NodeJS.ErrnoException;
  const reason = code === 'EEXIST' ? 'it is not a folder' : message || code;
  const place = databaseUrl ? 'at DATABASE_URL' : `in ${data}`;
  return new Error(`Cannot open the database ${place}: ${reason}.`, { cause });
}

/** Opens the database and brings it up to date. Only the driver that is needed is loaded. */
export async function openStore(
  options: StoreOptions,
  timers: Timers,
  log: Logger,
): Promise<OpenStore> {
  const { data, databaseUrl } = options;
  try {
    const { database, channel }: { database: Database; channel?: Channel } = databaseUrl
      ? await (await import('./postgres.ts')).openPostgres(databaseUrl, timers, log)
      : { database: await (await import('./sqlite.ts')).openSqlite(data) };
    return {
      store: { events: new EventStore(database, timers), lobby: new LobbyStore(database, log) },
      channel,
      close: async () => void (await Promise.all([channel?.close(), database.destroy()])),
    };
  } catch (cause) {
    throw cannotOpen(options, cause);
  }
}
