import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const DEBIAN = '/usr/lib/postgresql';
/** PostgreSQL will not run as root. */
const NOBODY = 65534;

export const POSTGRES_FOLDER = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
  ...(process.env.PATH ?? '').split(delimiter),
].find((folder) => existsSync(join(folder, 'initdb')));

/** A server of its own in a temporary folder, which listens only on a socket there. */
export function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'wuzi-pg-'));
  const asRoot = process.getuid?.() === 0;
  if (asRoot) chmodSync(folder, 0o777);
  const run = (program: string, ...args: string[]) =>
    execFileSync(join(POSTGRES_FOLDER!, program), ['-D', join(folder, 'data'), ...args], {
      cwd: folder,
      ...(asRoot && { uid: NOBODY, gid: NOBODY }),
    });
  run('initdb', '--auth=trust', '--username=wuzi', '--no-sync', '--no-locale', '--encoding=UTF8');
  const control = (command: string) =>
    run(
      'pg_ctl',
      '-w',
      '-l',
      join(folder, 'log'),
      '-o',
      `-h '' -k ${folder}`,
      '-m',
      'fast',
      command,
    );
  control('start');
  return {
    url: `postgres://wuzi@/postgres?host=${folder}`,
    restart: () => void control('restart'),
    stop() {
      control('stop');
      rmSync(folder, { recursive: true });
    },
  };
}
