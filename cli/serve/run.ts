import { writeSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { pino } from 'pino';
import { serve } from '../../server/serve.ts';

export interface ServeFlags {
  readonly port: number;
  readonly host: string;
  readonly data?: string;
  readonly origin?: string[];
  readonly grace: number;
}

/** A request that hangs must not keep the server from stopping. */
const SHUTDOWN_MS = 5000;

function defaultDataFolder(): string {
  return join(process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'wuzi');
}

function writeLog(line: string): void {
  try {
    writeSync(process.stderr.fd, line);
  } catch {
    // The disk is full or the reader has gone. The line is lost, and the games go on.
  }
}

export async function runServer(flags: ServeFlags): Promise<void> {
  // Each move leaves an old position behind, and V8 would let those pile up to four times what is in use.
  setFlagsFromString('--heap-growing-percent=30');
  // DATABASE_URL may have been set for another program, so the flag outranks it.
  const databaseUrl = (flags.data === undefined && process.env.DATABASE_URL) || undefined;
  const data = flags.data ?? defaultDataFolder();
  const log = pino({ base: undefined }, { write: writeLog });
  const { port, host, origin: origins } = flags;
  const limits = { graceMs: 1000 * flags.grace };
  const server = await serve({ port, host, data, databaseUrl, origins, limits, log });

  async function stop(signal: string): Promise<void> {
    log.info({ signal }, 'stopping');
    setTimeout(() => process.exit(1), SHUTDOWN_MS);
    try {
      await server.close();
    } catch (err) {
      log.error({ err }, 'the store did not close cleanly');
      process.exit(1);
    }
    process.exit(0);
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop);

  const invitations = server.sharedUrls.map((url) => `Friends can open ${url}`);
  console.log([server.url, ...invitations].join('\n'));
  log.info({ url: server.url, store: databaseUrl ? 'PostgreSQL' : data }, 'listening');
}
