import { readFile } from 'node:fs/promises';
import { type Book, readBook } from '../../lib/book/book.ts';
import { BookError } from '../../lib/book/error.ts';
import { packageFile } from './package-file.ts';

export const SHIPPED_BOOK = packageFile('book/openings.bin');

export async function readBookFile(path: string): Promise<Uint8Array> {
  try {
    return await readFile(path);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const fault = code === 'ENOENT' ? 'is missing' : `could not be read (${message})`;
    throw new BookError('load-failed', `The opening book ${path} ${fault}.`);
  }
}

/** Reads the shipped opening book. Rejects with a `BookError` if it is missing or damaged. */
export async function loadBook(): Promise<Book> {
  return readBook(await readBookFile(SHIPPED_BOOK));
}
