import type { Book } from '../../../lib/book/book.ts';
import { BookError } from '../../../lib/book/error.ts';
import { perPage } from '../services.ts';
import { t } from './messages.ts';

/** The app's one opening book. It is fetched when first asked for. Its fields are reactive. */
export class SharedBook {
  /** Present once it has loaded. */
  book: Book | undefined = $state.raw();
  #fault: BookError['code'] | undefined = $state();
  #loading: Promise<Book | undefined> | undefined;
  readonly #fetch: () => Promise<Book>;

  constructor(fetch: () => Promise<Book>) {
    this.#fetch = fetch;
  }

  /** Why the last try failed, as a sentence in the person's language. */
  get problem(): string | undefined {
    return this.#fault && (this.#fault === 'bad-book' ? t.damaged : t.unreachable);
  }

  /** Never rejects: a failure gives undefined and sets `problem`, and the next call tries again. */
  load(): Promise<Book | undefined> {
    return (this.#loading ??= this.#try());
  }

  async #try(): Promise<Book | undefined> {
    try {
      this.book = await this.#fetch();
      this.#fault = undefined;
    } catch (error) {
      this.#fault = error instanceof BookError ? error.code : 'load-failed';
      this.#loading = undefined;
    }
    return this.book;
  }
}

export const useBook = perPage(
  () => new SharedBook(async () => (await import('./kept-book.ts')).loadKeptBook()),
);
