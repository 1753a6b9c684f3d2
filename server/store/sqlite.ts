import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';
import { migrate, type Database, type Tables } from './tables.ts';

type File = InstanceType<typeof Sqlite>;

/** The whole server stands still while SQLite waits for another program's lock. */
const BUSY_MS = 500;

/** The system drops this lock when the process dies, so a crash leaves nothing to clear up. */
function lockFolder(folder: string): () => void {
  const lock = new Sqlite(join(folder, 'wuzi.lock'));
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive');
  } catch (cause) {
    lock.close();
    if ((cause as { code?: string }).code !== 'SQLITE_BUSY') throw cause;
    throw new Error(
      'another Wuzi server is using it. Stop that one, or give this one its own --data. ' +
        'Servers share games only through PostgreSQL',
      { cause },
    );
  }
  return () => {
    lock.exec('rollback');
    lock.close();
  };
}

/** SQLite goes on writing to a file that has been deleted, where nobody will find what it wrote. */
function watchFile(path: string): () => void {
  const { ino } = statSync(path);
  return () => {
    if (statSync(path, { throwIfNoEntry: false })?.ino !== ino)
      throw new Error(`${path} has been removed or replaced. Put it back, or restart the server.`);
  };
}

/**
 * libsql leaves a statement active when it fails on a lock, and after that SQLite silently commits
 * nothing. So the lock is taken before the statement runs, and the commit is one that can fail.
 */
function committed<Value>(file: File, write: () => Value): Value {
  file.exec('begin immediate');
  try {
    const value = write();
    file.exec('commit');
    return value;
  } finally {
    if (file.inTransaction) file.exec('rollback');
  }
}

function preparer(file: File, checkFile: () => void): (text: string) => SqliteStatement {
  // The garbage collector cannot see a statement's native memory, so each is made only once.
  const statements = new Map<string, SqliteStatement>();
  return (text) => {
    checkFile();
    const statement = statements.get(text) ?? (file.prepare(text) as unknown as SqliteStatement);
    statements.set(text, statement);
    if (text.startsWith('select')) return statement;
    const all: SqliteStatement['all'] = (values) => committed(file, () => statement.all(values));
    return {
      reader: statement.reader,
      all,
      iterate: (values) => all(values).values(),
      run: (values) => committed(file, () => statement.run(values)),
    };
  };
}

/** Moves the write-ahead log into the file, so that a copy of that file alone is whole. */
function closeWhole(file: File): void {
  const { busy } = file.prepare('pragma wal_checkpoint(truncate)').get() as { busy: number };
  file.close();
  if (busy) throw new Error('Another program has the database open, so wuzi.db-wal must be kept.');
}

/** Without a folder, the database is in memory. */
export async function openSqlite(folder: string | undefined): Promise<Database> {
  if (folder !== undefined) mkdirSync(folder, { recursive: true });
  const unlock = folder === undefined ? undefined : lockFolder(folder);
  try {
    const path = folder === undefined ? undefined : join(folder, 'wuzi.db');
    const file = new Sqlite(path ?? ':memory:');
    // A move is acknowledged once it is stored, so each commit must reach the disk.
    file.exec(
      `pragma busy_timeout = ${BUSY_MS}; pragma journal_mode = wal; pragma synchronous = full`,
    );
    const prepare = preparer(file, path ? watchFile(path) : () => undefined);
    const close = (): void => {
      try {
        closeWhole(file);
      } finally {
        unlock?.();
      }
    };
    const database = new Kysely<Tables>({
      dialect: new SqliteDialect({ database: { prepare, close } }),
    });
    await migrate(database);
    return database;
  } catch (error) {
    unlock?.();
    throw error;
  }
}
