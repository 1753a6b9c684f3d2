import { homedir } from 'node:os';
import { join } from 'node:path';
import { destination, pino } from 'pino';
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

export async function runServer({
  port,
  host,
  data = defaultDataFolder(),
  origin,
  grace,
}: ServeFlags): Promise<void> {
  const databaseUrl = process.env.DATABASE_URL || undefined;
  const log = pino({ base: undefined }, destination({ dest: process.stderr.fd, sync: true }));
  const server = await serve({
    port,
    host,
    data,
    databaseUrl,
    origins: origin,
    limits: { graceMs: 1000 * grace },
    log,
  });

  async function stop(signal: string): Promise<void> {
    log.info({ signal }, 'stopping');
    setTimeout(() => process.exit(1), SHUTDOWN_MS);
    await server.close();
    process.exit(0);
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop);

  console.log(
    [server.url, ...server.sharedUrls.map((url) => `Friends can open ${url}`)].join('\n'),
  );
  log.info({ url: server.url, store: databaseUrl ? 'PostgreSQL' : data }, 'listening');
}
