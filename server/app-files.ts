import { existsSync } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { packageFile } from '../platform/node/package-file.ts';

export const APP_FOLDER = packageFile('dist/web');

/** With these a page may share memory between workers, which the engine's threads need. */
export const ISOLATION_HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // Where memory cannot be shared, a search is stopped by revoking a blob URL that it polls.
  "connect-src 'self' blob:",
  "img-src 'self' data:",
  "style-src-attr 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const HEADERS: ReadonlyMap<string, string> = new Map([
  ...Object.entries(ISOLATION_HEADERS),
  ['Content-Security-Policy', CONTENT_SECURITY_POLICY],
  ['X-Content-Type-Options', 'nosniff'],
  ['Referrer-Policy', 'no-referrer'],
]);

/** Vite names each asset after its content, so only the other files can go stale. */
function setCaching(response: ServerResponse, path: string): void {
  const permanent = path.startsWith('/assets/');
  response.setHeader('Cache-Control', permanent ? 'max-age=31536000, immutable' : 'no-cache');
}

export function appFiles(root: string): RequestListener {
  if (!existsSync(join(root, 'index.html'))) {
    throw new Error(`The app is not built in ${root}; run "npm run build" first.`);
  }
  // In `dev` mode sirv looks at the disk on each request, so a rebuild cannot crash the server.
  const files = sirv(root, { dev: true, etag: true, setHeaders: setCaching });
  return (request, response) => {
    // sirv throws on a backwards range, and no file here is large enough to need ranges.
    delete request.headers.range;
    files(request, response);
  };
}
