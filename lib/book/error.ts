/** The message is one sentence that names the cause. */
export class BookError extends Error {
  override readonly name = 'BookError';
  /** The file could not be read or downloaded, or what it holds is not a whole book. */
  readonly code: 'load-failed' | 'bad-book';

  constructor(code: BookError['code'], message: string) {
    super(message);
    this.code = code;
  }
}
