import { existsSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { fileFailure } from './failure.ts';

/**
 * Node cannot lock a file, but SQLite can. Its lock is the operating system's, so it ends with its
 * holder however that ends, and nobody has to judge whether a lock that was left behind is stale.
 */
function lock(file: string): Database.Database {
  // Node's error names the cause, such as a missing folder, where SQLite's does not.
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a' });
  const database = new Database(file);
  try {
    database.exec('PRAGMA busy_timeout = 0; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** A device such as /dev/null keeps nothing, and so needs no lock. */
function lockFileOf(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return `${path}.lock`;
  if (stats.isDirectory()) return join(path, '.lock');
  return stats.isFile() ? `${realpathSync(path)}.lock` : undefined;
}

/**
 * Keeps a file, or a folder that exists, from every other process that asks here, and throws if
 * one has it. The hold lasts until the process ends or calls the function that is returned.
 */
export function hold(path: string): () => void {
  try {
    const file = lockFileOf(path);
    if (!file) return () => undefined;
    const database = lock(file);
    const release = (): void => {
      process.off('exit', release);
      database.close();
      rmSync(file, { force: true });
    };
    process.on('exit', release);
    return release;
  } catch (cause) {
    if ((cause as { code?: string }).code !== 'SQLITE_BUSY')
      throw fileFailure('write', path, cause);
    throw new Error(`${path} is in use by another wuzi command; wait for it to end.`, { cause });
  }
}
