import { randomBytes } from 'node:crypto';
import { createServer, type ServerResponse } from 'node:http';
import type { Pool } from 'pg';
import { pino, type Logger } from 'pino';
import { realTimers } from '../lib/clock/timers.ts';
import { LIMITS, type Limits } from '../lib/online/limits.ts';
import { PROTOCOL_VERSION } from '../lib/online/protocol.ts';
import { APP_FOLDER, appFiles, HEADERS } from './app-files.ts';
import { type Address, listen, type RunningServer } from './listen.ts';
import type { Relay } from './online/broadcaster.ts';
import { OnlineService } from './online/service.ts';
import { Sockets } from './sockets.ts';
import { openStore, type StoreOptions } from './store/open.ts';

export interface ServeOptions extends Address, StoreOptions {
  /** Pages that may connect besides the server's own, such as `https://wuzi.example`. */
  readonly origins?: readonly string[];
  /** Changes to the usual limits. */
  readonly limits?: Partial<Limits>;
  /** The folder of the built app; the package's own by default. */
  readonly root?: string;
  /** Silent by default. */
  readonly log?: Logger;
}

function reportHealth(response: ServerResponse, isHealthy: boolean): void {
  response.writeHead(isHealthy ? 200 : 503, {
    'Content-Type': 'application/json',
    'Cache-Control': 'no-store',
  });
  response.end(
    JSON.stringify({ status: isHealthy ? 'ok' : 'store-failed', protocol: PROTOCOL_VERSION }),
  );
}

async function relayThrough(pool: Pool, { io }: Sockets, log: Logger): Promise<Relay> {
  const { createAdapter } = await import('@socket.io/postgres-adapter');
  io.adapter(
    createAdapter(pool, { errorHandler: (err) => log.error({ err }, 'the adapter failed') }),
  );
  return {
    publish: (...message) => void io.serverSideEmit('relay', ...message),
    subscribe: (listener) => void io.on('relay', listener),
  };
}

/** Serves the built app, and hosts online games. Rejects with one sentence that names the cause. */
export async function serve(options: ServeOptions): Promise<RunningServer> {
  const { root = APP_FOLDER, log = pino({ enabled: false }) } = options;
  const files = appFiles(root);
  const [limits, timers] = [{ ...LIMITS, ...options.limits }, realTimers];
  const { store, pool, close: closeStore } = await openStore(options, timers, log);
  const transport = new Sockets(limits, options.origins ?? []);
  const relay = pool && (await relayThrough(pool, transport, log));
  const randomHex = (bytes: number): string => randomBytes(bytes).toString('hex');
  const online = new OnlineService({ store, transport, relay, timers, randomHex, limits, log });
  async function closeOnline(): Promise<void> {
    await online.close();
    await transport.closeAll();
    await closeStore();
  }
  await online.open();
  const server = createServer((request, response) => {
    response.setHeaders(new Map(HEADERS));
    if (request.method !== 'GET' && request.method !== 'HEAD')
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    else if (request.url?.split('?')[0] === '/health') reportHealth(response, online.isHealthy);
    else files(request, response);
  });
  let sharedUrl: string | null = null;
  transport.attach(server, online, () => sharedUrl);
  const running = await listen(server, options).catch(async (error: unknown) => {
    await closeOnline();
    throw error;
  });
  sharedUrl = running.sharedUrls.at(0) ?? null;
  return {
    ...running,
    async close(): Promise<void> {
      await Promise.all([running.close(), closeOnline()]);
    },
  };
}
