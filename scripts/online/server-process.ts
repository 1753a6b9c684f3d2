import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';

interface ServerProcess {
  readonly url: string;
  readonly child: ChildProcess;
  /** What it has written to standard error so far. */
  log(): string;
  /** Resolves with the exit code, which is null after a kill. */
  stop(signal: NodeJS.Signals): Promise<number | null>;
}

/** Starts the built `wuzi serve`. Only a URL that is given here is used for the database. */
export async function startServer(
  flags: readonly string[],
  databaseUrl: string = '',
  logFile?: number,
): Promise<ServerProcess> {
  const env = { ...process.env, DATABASE_URL: databaseUrl };
  const child = spawn(process.execPath, ['dist/cli/wuzi.js', 'serve', '--port', '0', ...flags], {
    env,
    stdio: ['ignore', 'pipe', logFile ?? 'pipe'],
  });
  let log = '';
  child.stderr?.on('data', (chunk: Buffer) => (log += chunk.toString()));
  const closed = once(child, 'close');
  const [first] = await Promise.race([once(child.stdout as Readable, 'data'), closed]);
  if (!Buffer.isBuffer(first)) throw new Error(log);
  return {
    url: first.toString().split('\n')[0],
    child,
    log: () => log,
    async stop(signal): Promise<number | null> {
      child.kill(signal);
      return (await closed)[0];
    },
  };
}
