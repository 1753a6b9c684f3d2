import { MAX_LINES } from '../../lib/engine/validate.ts';
import { forbiddenPoints } from '../../lib/rules/foul.ts';
import { afterMove, emptyPosition, isBoardSize, isFull } from '../../lib/rules/position.ts';
import { MAX_SIZE, MIN_SIZE, type Move, type Position } from '../../lib/rules/position.ts';
import { messageOf, quote } from '../failure.ts';
import { VERSION } from '../version.ts';
import { readBoard, readFreeMove, readSwap2Board, readYixinBoard, takeBack } from './board.ts';
import type { Info } from './info.ts';
import type { Request } from './requests.ts';
import type { Thinker } from './thinker.ts';
import { formatWireMove } from './wire.ts';

const SILENT_COMMANDS = ['INFO', 'YXBOARD', 'YXHASHCLEAR'];

type Handler = (request: Request, signal: AbortSignal) => Promise<unknown> | unknown;

/** `n`, or Yixin-Board's `w h`, or RECTSTART's `w,h`. */
function readSize(argument: string): number {
  const sides = argument.split(/\s*,\s*|\s+/).map((side) => (/^\d+$/.test(side) ? +side : NaN));
  if (sides.length > 2 || !sides.every(isBoardSize)) {
    throw new Error(`The size must be from ${MIN_SIZE} to ${MAX_SIZE}, not ${quote(argument)}.`);
  }
  if (sides[0] !== sides.at(-1)) throw new Error('The board must be square.');
  return sides[0];
}

/**
 * Carries out the protocol's commands. A command changes the game only once nothing can fail, so
 * after an ERROR the game is as it was.
 */
export class Brain {
  readonly #info: Info;
  readonly #thinker: Thinker;
  readonly #say: (line: string) => void;
  #game?: Position;

  readonly #handlers = new Map<string, Handler>([
    ['ABOUT', () => this.#say(`name="Wuzi", version="${VERSION}", author="The Wuzi authors"`)],
    ['INFO', ({ argument }) => this.#configure(argument)],
    // Yixin-Board repeats `start w h` within a game, when the table is still worth keeping.
    ['START', ({ argument }) => this.#start(readSize(argument), /\s/.test(argument))],
    ['RECTSTART', ({ argument }) => this.#start(readSize(argument))],
    ['RESTART', () => this.#start(this.#position.size)],
    ['BEGIN', (_, signal) => this.#begin(signal)],
    ['TURN', ({ argument }, signal) => this.#turn(argument, signal)],
    ['BOARD', ({ body }, signal) => this.#board(body, signal)],
    ['SWAP2BOARD', ({ body }, signal) => this.#swap2(body, signal)],
    ['TAKEBACK', ({ argument }) => this.#accept(takeBack(argument, this.#position))],
    ['PLAY', ({ argument }) => this.#play(this.#position, readFreeMove(argument, this.#position))],
    ['YXBOARD', ({ body }) => (this.#game = readYixinBoard(body, this.#position.size))],
    ['YXNBEST', ({ argument }, signal) => this.#bestLines(argument, signal)],
    ['YXSHOWFORBID', () => this.#showForbidden()],
    ['YXHASHCLEAR', () => this.#thinker.forget()],
  ]);

  constructor(info: Info, thinker: Thinker, say: (line: string) => void) {
    this.#info = info;
    this.#thinker = thinker;
    this.#say = say;
  }

  knows(word: string): boolean {
    return this.#handlers.has(word);
  }

  /** Never rejects. */
  async obey(request: Request, signal: AbortSignal): Promise<void> {
    const { word, flaw } = request;
    const handler = this.#handlers.get(word);
    if (!handler) return this.#say(`UNKNOWN ${quote(word)} is not a command of Wuzi's.`);
    try {
      if (flaw) throw new Error(flaw);
      if (!SILENT_COMMANDS.includes(word)) this.#info.throwHeldError();
      await handler(request, signal);
    } catch (error) {
      this.#say(`ERROR ${messageOf(error)}`);
    }
  }

  get #position(): Position {
    if (!this.#game) throw new Error('There is no board yet: send START first.');
    return this.#game;
  }

  #configure(argument: string): void {
    this.#info.set(argument);
    this.#thinker.prepare();
  }

  #accept(position: Position): void {
    this.#game = position;
    this.#say('OK');
  }

  async #start(size: number, isSameGame: boolean = false): Promise<void> {
    if (!isSameGame) await this.#thinker.newGame();
    this.#accept(emptyPosition(size));
  }

  #begin(signal: AbortSignal): Promise<void> {
    const { size, stones } = this.#position;
    if (stones.size > 0) throw new Error('BEGIN needs an empty board: send RESTART first.');
    return this.#answer(emptyPosition(size), signal);
  }

  #turn(argument: string, signal: AbortSignal): Promise<void> {
    return this.#answer(afterMove(this.#position, readFreeMove(argument, this.#position)), signal);
  }

  #board(body: readonly string[], signal: AbortSignal): Promise<void> {
    return this.#answer(readBoard(body, this.#position.size, this.#info.rule), signal);
  }

  #bestLines(argument: string, signal: AbortSignal): Promise<void> {
    if (!/^0*[1-9]\d*$/.test(argument)) {
      throw new Error(`YXNBEST needs a number of lines from 1 up, not ${quote(argument)}.`);
    }
    return this.#answer(this.#position, signal, Math.min(Number(argument), MAX_LINES));
  }

  async #answer(position: Position, signal: AbortSignal, lines?: number): Promise<void> {
    if (isFull(position)) throw new Error('The board is full.');
    this.#play(position, await this.#thinker.move(position, signal, lines));
  }

  #play(position: Position, move: Move): void {
    this.#game = afterMove(position, move);
    this.#say(formatWireMove(move, position.size));
  }

  async #swap2(body: readonly string[], signal: AbortSignal): Promise<void> {
    const position = readSwap2Board(body, this.#position.size);
    const stones = await this.#thinker.swap2(position, signal);
    this.#game = stones.reduce(afterMove, position);
    this.#say(stones.map((point) => formatWireMove(point, position.size)).join(' ') || 'SWAP');
  }

  #showForbidden(): void {
    const position = this.#position;
    const points = this.#info.rule === 'renju' ? forbiddenPoints(position) : [];
    const digits = points
      .flatMap((point) => formatWireMove(point, position.size).split(','))
      .map((number) => number.padStart(2, '0'));
    this.#say(`FORBID ${digits.join('')}.`);
  }
}
