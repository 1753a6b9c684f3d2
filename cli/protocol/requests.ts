import { MAX_SIZE } from '../../lib/rules/position.ts';
import { MAX_LINE_LENGTH } from '../lines.ts';
import { splitWord } from './wire.ts';

const BLOCK_COMMAND = /^(BOARD|YXBOARD|SWAP2BOARD|YXBLOCK|YXBLOCKUNDO|YXSOOSORVSTEP[2-6])$/;
/** Commands of Yixin's and Rapfi's that Wuzi lacks, and whose next line names a file. */
const FILE_COMMAND =
  /^YX(HASHDUMP|HASHLOAD|SETDATABASE|DBTO(POS|TXT|TXTALL|LIB)|(TXT|LIB)TODB|DBSPLIT|DBMERGE)$/;
/** Rapfi's, whose quoted comment may span lines, any of which could look like a command. */
const TEXT_COMMAND = 'YXEDITTEXTDATABASE';
const NUMBER_LINE = /^-?\d/;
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

export type Handler = (request: Request, signal: AbortSignal) => unknown;

/** What may still follow a command that Wuzi lacks. Its one answer covers those lines too. */
type Leftover = 'numbers' | 'file' | 'text';

const hasLoneQuote = (line: string): boolean =>
  line.replace(/\\./g, '').split('"').length % 2 === 0;

function leftoverOf(word: string, argument: string): Leftover {
  if (FILE_COMMAND.test(word) && argument === '') return 'file';
  return word === TEXT_COMMAND && hasLoneQuote(argument) ? 'text' : 'numbers';
}

/** Gathers lines into commands. */
export class RequestReader {
  readonly #isCommand: (word: string) => boolean;
  readonly #onRequest: (request: Request) => void;
  #block?: Request;
  #leftover?: Leftover;

  constructor(isCommand: (word: string) => boolean, onRequest: (request: Request) => void) {
    this.#isCommand = isCommand;
    this.#onRequest = onRequest;
  }

  addLine(line: string, isTooLong: boolean): void {
    const [word, argument] = splitWord(line);
    if (this.#skips(word, line)) return;
    // A forgotten DONE must not swallow every later command.
    if (this.#isCommand(word)) this.finish();
    const block = this.#block;
    if (!block) {
      const request = { word, argument, body: [], flaw: isTooLong ? LONG_LINE : undefined };
      if (!this.#isCommand(word) && /^[A-Z]/.test(word) && word !== 'DONE')
        this.#leftover = leftoverOf(word, argument);
      if (BLOCK_COMMAND.test(word)) this.#block = request;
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

  #skips(word: string, line: string): boolean {
    const leftover = this.#leftover;
    if (leftover === 'text' && hasLoneQuote(line)) this.#leftover = 'numbers';
    if (leftover === 'text' || (leftover === 'numbers' && NUMBER_LINE.test(line))) return true;
    this.#leftover = undefined;
    return leftover === 'file' || (leftover === 'numbers' && word === 'DONE');
  }

  /** Gives up on a command that still lacks its DONE. */
  finish(): void {
    const block = this.#block;
    this.#block = undefined;
    if (block) this.#onRequest({ ...block, flaw: `${block.word} must end with DONE.` });
  }
}
