import { createServer, type ServerResponse } from 'node:http';
import { pino, type Logger } from 'pino';
import { PROTOCOL_VERSION } from '../lib/online/protocol.ts';
import { APP_FOLDER, appFiles, HEADERS } from './app-files.ts';
import { type Address, listen, type RunningServer } from './listen.ts';
import { hostOnline, type OnlineOptions } from './online/host.ts';

export interface ServeOptions extends Address, OnlineOptions {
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

/** Serves the built app, and hosts online games. */
export async function serve(options: ServeOptions): Promise<RunningServer> {
  const { root = APP_FOLDER, log = pino({ enabled: false }) } = options;
  const files = appFiles(root);
  const online = await hostOnline(options, log);
  const server = createServer((request, response) => {
    response.setHeaders(new Map(HEADERS));
    if (request.method !== 'GET' && request.method !== 'HEAD')
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    else if (request.url?.split('?')[0] === '/health') reportHealth(response, online.isHealthy);
    else files(request, response);
  });
  let sharedUrl: string | null = null;
  online.attach(server, () => sharedUrl);
  const running = await listen(server, options).catch(async (error: unknown) => {
    await online.close();
    throw error;
  });
  sharedUrl = running.sharedUrls.at(0) ?? null;
  return {
    ...running,
    async close(): Promise<void> {
      await Promise.all([running.close(), online.close()]);
    },
  };
}
