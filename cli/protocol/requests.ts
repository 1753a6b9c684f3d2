import { MAX_SIZE } from '../../lib/rules/position.ts';
import { MAX_LINE_LENGTH } from '../lines.ts';
import { splitWord } from './wire.ts';

const BLOCK_COMMANDS = ['BOARD', 'YXBOARD', 'SWAP2BOARD'];
/** Every point of the largest board, with a pass after each. */
const MAX_BLOCK_LINES = 2 * MAX_SIZE ** 2;
const LONG_LINE = `A line is longer than ${MAX_LINE_LENGTH} characters.`;

/** One whole command. */
export interface Request {
  /** In upper case. */
  readonly word: string;
  readonly argument: string;
  /** The lines before DONE, for a command that spans lines. */
  readonly body: string[];
  /** Why it cannot be carried out, if its form already says so. */
  flaw?: string;
}

/** Gathers lines into commands. */
export class RequestReader {
  readonly #isCommand: (word: string) => boolean;
  readonly #onRequest: (request: Request) => void;
  #block?: Request;

  constructor(isCommand: (word: string) => boolean, onRequest: (request: Request) => void) {
    this.#isCommand = isCommand;
    this.#onRequest = onRequest;
  }

  addLine(line: string, isTooLong: boolean): void {
    const [word, argument] = splitWord(line);
    // A forgotten DONE must not swallow every later command.
    if (this.#isCommand(word)) this.finish();
    const block = this.#block;
    if (!block) {
      const request = { word, argument, body: [], flaw: isTooLong ? LONG_LINE : undefined };
      if (BLOCK_COMMANDS.includes(word)) this.#block = request;
      else this.#onRequest(request);
    } else if (word === 'DONE') {
      this.#block = undefined;
      this.#onRequest(block);
    } else if (isTooLong) {
      block.flaw ??= LONG_LINE;
    } else if (block.body.length < MAX_BLOCK_LINES) {
      block.body.push(line);
    } else {
      block.flaw ??= `${block.word} has more than ${MAX_BLOCK_LINES} lines.`;
    }
  }

  /** Gives up on a command that still lacks its DONE. */
  finish(): void {
    const block = this.#block;
    this.#block = undefined;
    if (block) this.#onRequest({ ...block, flaw: `${block.word} must end with DONE.` });
  }
}
