import { createHash } from 'node:crypto';
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { lookup } from 'mrmime';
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

interface AppFile {
  readonly changedAt: number;
  readonly bytes: Buffer;
  readonly etag: string;
}

/** A part that starts with a dot is hidden, or leads out of the folder. */
const SAFE_PATH = /^(\/[\w@-][\w@.-]*)+$/;
const MISSING = ['ENOENT', 'ENOTDIR', 'EISDIR', 'ENAMETOOLONG'];

/**
 * Answers from memory. The app is a few megabytes, and a response that held its file open would
 * let slow or vanished readers use up the server's descriptors.
 */
export function appFiles(root: string): RequestListener {
  if (!existsSync(join(root, 'index.html'))) {
    throw new Error(`The app is not built in ${root}; run "npm run build" first.`);
  }
  const cache = new Map<string, AppFile>();

  /** It looks at the disk each time, so that a rebuild is served without a restart. */
  function load(path: string): AppFile {
    // Some systems take any spelling of a name, and each must not get its own copy.
    const name = realpathSync.native(join(root, path));
    const changedAt = statSync(name).ctimeMs;
    const cached = cache.get(name);
    if (cached?.changedAt === changedAt) return cached;
    const bytes = readFileSync(name);
    const file = { changedAt, bytes, etag: `"${createHash('sha1').update(bytes).digest('hex')}"` };
    cache.set(name, file);
    return file;
  }

  return ({ url = '', headers }, response) => {
    const path = url.split('?')[0].replace(/\/$/, '/index.html');
    if (!SAFE_PATH.test(path)) return void response.writeHead(404).end();
    try {
      const { bytes, etag } = load(path);
      // Vite names each asset after its content, so only the other files can go stale.
      const caching = path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache';
      response.setHeader('Cache-Control', caching).setHeader('ETag', etag);
      if (headers['if-none-match']?.includes(etag)) return void response.writeHead(304).end();
      const type = lookup(path) ?? 'application/octet-stream';
      response.setHeader('Content-Type', type.startsWith('text/') ? `${type};charset=utf-8` : type);
      response.setHeader('Content-Length', bytes.length).end(bytes);
    } catch (error) {
      response
        .writeHead(MISSING.includes((error as NodeJS.ErrnoException).code ?? '') ? 404 : 503)
        .end();
    }
  };
}
