import { randomBytes } from 'node:crypto';
import { createServer, type ServerResponse } from 'node:http';
import { pino, type Logger } from 'pino';
import { realTimers } from '../lib/clock/timers.ts';
import { LIMITS, type Limits } from '../lib/online/limits.ts';
import { PROTOCOL_VERSION } from '../lib/online/protocol.ts';
import { APP_FOLDER, appFiles, HEADERS } from './app-files.ts';
import { limitHttp } from './limit-http.ts';
import { type Address, listen, type RunningServer } from './listen.ts';
import { OnlineService } from './online/service.ts';
import { Sockets } from './sockets.ts';
import { cannotOpen, openStore, type StoreOptions } from './store/open.ts';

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

/** Serves the built app, and hosts online games. Rejects with one sentence that names the cause. */
export async function serve(options: ServeOptions): Promise<RunningServer> {
  const { root = APP_FOLDER, log = pino({ enabled: false }) } = options;
  const files = appFiles(root);
  const [limits, timers] = [{ ...LIMITS, ...options.limits }, realTimers];
  const { store, channel, close: closeStore } = await openStore(options, timers, log);
  const transport = new Sockets(limits, options.origins ?? []);
  const randomHex = (bytes: number): string => randomBytes(bytes).toString('hex');
  const online = new OnlineService({ store, transport, channel, timers, randomHex, limits, log });
  async function closeOnline(): Promise<void> {
    await online.close();
    transport.closeAll();
    await closeStore();
  }
  await online.open().catch(async (cause: unknown) => {
    await closeStore().catch(() => undefined);
    throw cannotOpen(options, cause);
  });
  const server = createServer((request, response) => {
    response.setHeaders(new Map(HEADERS));
    if (request.method !== 'GET' && request.method !== 'HEAD')
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    else if (request.url?.split('?')[0] === '/health') reportHealth(response, online.isHealthy);
    else files(request, response);
  });
  limitHttp(server, limits);
  let sharedUrl: string | null = null;
  transport.attach(server, online, () => sharedUrl);
  const running = await listen(server, options).catch(async (error: unknown) => {
    await closeOnline();
    throw error;
  });
  // Such as running out of descriptors, which would otherwise end the process.
  server.on('error', (err) => log.error({ err }, 'a connection could not be accepted'));
  sharedUrl = running.sharedUrls.at(0) ?? null;
  return {
    ...running,
    async close(): Promise<void> {
      await Promise.all([running.close(), closeOnline()]);
    },
  };
}
