import { existsSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { packageFile } from '../platform/node/package-file.ts';
import { type Address, listen, type RunningServer } from './listen.ts';

export const APP_FOLDER = packageFile('dist/web');

/** With these a page may share memory between workers, which the engine's threads need. */
export const ISOLATION_HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

export interface ServeOptions extends Address {
  /** The folder of the built app; the package's own by default. */
  readonly root?: string;
}

/** Vite names each asset after its content, so only the other files can go stale. */
function setCaching(response: ServerResponse, path: string): void {
  const permanent = path.startsWith('/assets/');
  response.setHeader('Cache-Control', permanent ? 'max-age=31536000, immutable' : 'no-cache');
}

export async function serve(options: ServeOptions): Promise<RunningServer> {
  const { root = APP_FOLDER } = options;
  if (!existsSync(join(root, 'index.html'))) {
    throw new Error(`The app is not built in ${root}; run "npm run build" first.`);
  }
  // In `dev` mode sirv looks at the disk on each request, so a rebuild cannot crash the server.
  const files = sirv(root, { dev: true, etag: true, setHeaders: setCaching });
  const server = createServer((request, response) => {
    response.setHeaders(new Map(Object.entries(ISOLATION_HEADERS)));
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // sirv throws on a backwards range, and no file here is large enough to need ranges.
    delete request.headers.range;
    if (request.method === 'GET' || request.method === 'HEAD') files(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
  return listen(server, options);
}
