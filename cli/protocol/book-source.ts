import type { Book } from '../../lib/book/book.ts';
import { messageOf } from '../failure.ts';

/** Gives the opening book, or nothing if the engine is to play without it. */
export type BookSource = (availableMs?: number) => Promise<Book | undefined>;

/** Reading the book can take a third of this, and cannot be interrupted. */
const LEAST_MS_TO_READ = 750;

/** Reads the book when it is first wanted with time to spare, since it may never be needed. */
export function lazyBook(load: () => Promise<Book>, say: (line: string) => void): BookSource {
  let loaded: Promise<Book | undefined> | undefined;
  return async (availableMs = Infinity) => {
    if (availableMs < LEAST_MS_TO_READ) return loaded;
    return (loaded ??= load().catch((error: unknown) => {
      say(`MESSAGE ${messageOf(error)} Wuzi plays on without it.`);
      return undefined;
    }));
  };
}
