import { type Book, readBook } from '../../../lib/book/book.ts';
import { BOOK_URL, downloadBook } from '../../../platform/browser/load-book.ts';

/** Undefined where the browser has no such storage, as on plain HTTP or in some private windows. */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(`wuzi-book ${new URL('.', BOOK_URL).pathname}`);
  } catch {
    return undefined;
  }
}

async function readKept(cache: Cache | undefined, url?: URL): Promise<Book | undefined> {
  try {
    const [kept] = (await cache?.matchAll(url)) ?? [];
    return kept && readBook(new Uint8Array(await kept.arrayBuffer()));
  } catch {
    return undefined;
  }
}

async function keepOnly(cache: Cache, file: Uint8Array): Promise<void> {
  await cache.put(BOOK_URL, new Response(file as BodyInit));
  for (const request of await cache.keys()) {
    if (request.url !== BOOK_URL.href) await cache.delete(request);
  }
}

/**
 * The shipped book, downloaded once and then kept for offline use. Only a file that reads well is
 * kept. After an update of the app, the old book serves until the new one can be had.
 */
export async function loadKeptBook(): Promise<Book> {
  const cache = await openCache();
  const kept = await readKept(cache, BOOK_URL);
  if (kept) return kept;
  try {
    const file = await downloadBook();
    const book = readBook(file);
    // A full disk costs only another download.
    if (cache) await keepOnly(cache, file).catch(() => undefined);
    return book;
  } catch (error) {
    const older = await readKept(cache);
    if (older) return older;
    throw error;
  }
}
