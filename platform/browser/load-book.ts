import { type Book, readBook } from '../../lib/book/book.ts';
import { BookError } from '../../lib/book/error.ts';
import { fetchBytes } from './host.ts';

export const BOOK_URL = new URL('../../book/openings.bin', import.meta.url);

export async function downloadBook(): Promise<Uint8Array> {
  try {
    return await fetchBytes(BOOK_URL);
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    const message = `The opening book could not be downloaded from ${BOOK_URL} (${reason}).`;
    throw new BookError('load-failed', message);
  }
}

/** Downloads the shipped opening book. Rejects with a `BookError` if it is missing or damaged. */
export async function loadBook(): Promise<Book> {
  return readBook(await downloadBook());
}
