import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, PostgresDialect, SqliteDialect, type SqliteStatement } from 'kysely';
import type { Pool } from 'pg';
import type { Logger } from 'pino';
import type { Timers } from '../../lib/clock/timers.ts';
import { EventStore } from './event-store.ts';
import { LobbyStore } from './lobby-store.ts';
import type { Store } from './store.ts';
import { migrate, type Database, type Tables } from './tables.ts';

export interface StoreOptions {
  /** The folder for SQLite. Without it, or a URL, nothing outlasts the process. */
  readonly data?: string;
  /** A PostgreSQL connection string, which outranks the folder. */
  readonly databaseUrl?: string;
}

interface OpenDatabase {
  readonly database: Database;
  /** PostgreSQL's connections, for the adapter to share. */
  readonly pool?: Pool;
}

const CONNECT_MS = 5000;

async function openSqlite(folder: string | undefined): Promise<OpenDatabase> {
  const { default: Sqlite } = await import('libsql');
  if (folder !== undefined) mkdirSync(folder, { recursive: true });
  const file = new Sqlite(folder === undefined ? ':memory:' : join(folder, 'wuzi.db'));
  // A move is acknowledged once it is stored, so each commit must reach the disk.
  file.exec('pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full');
  // The garbage collector cannot see a statement's native memory, so each is made only once.
  const statements = new Map<string, SqliteStatement>();
  const prepare = (text: string): SqliteStatement => {
    const statement = statements.get(text) ?? (file.prepare(text) as unknown as SqliteStatement);
    statements.set(text, statement);
    return statement;
  };
  const dialect = new SqliteDialect({ database: { prepare, close: () => file.close() } });
  return { database: new Kysely<Tables>({ dialect }) };
}

async function openPostgres(connectionString: string, log: Logger): Promise<OpenDatabase> {
  if (!/^postgres(ql)?:\/\//.test(connectionString))
    throw new Error('it must start with postgres://');
  const { default: pg } = await import('pg');
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: CONNECT_MS });
  // A lost connection raises an error that would otherwise end the process.
  const report = ({ message }: Error): void =>
    log.error({ cause: message }, 'database connection lost');
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', report));
  return { database: new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) }), pool };
}

/** Opens the database and brings it up to date. Rejects with one sentence, which holds no password. */
export async function openStore(
  { data, databaseUrl }: StoreOptions,
  timers: Timers,
  log: Logger,
): Promise<{ store: Store; pool?: Pool; close(): Promise<void> }> {
  let opened: OpenDatabase | undefined;
  try {
    opened = await (databaseUrl ? openPostgres(databaseUrl, log) : openSqlite(data));
    const { database, pool } = opened;
    await migrate(database, pool !== undefined);
    const store = { events: new EventStore(database, timers), lobby: new LobbyStore(database) };
    return { store, pool, close: () => database.destroy() };
  } catch (cause) {
    await opened?.database.destroy();
    const { message, code } = cause as NodeJS.ErrnoException;
    const reason = code === 'EEXIST' ? 'it is not a folder' : message || code;
    const place = databaseUrl ? 'at DATABASE_URL' : `in ${data}`;
    throw new Error(`Cannot open the database ${place}: ${reason}.`, { cause });
  }
}
