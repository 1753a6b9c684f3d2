import { afterMove, emptyPosition, isBoardSize } from '../../lib/rules/position.ts';
import { MAX_SIZE, MIN_SIZE, type Position } from '../../lib/rules/position.ts';
import { messageOf, quote } from '../failure.ts';
import { VERSION } from '../version.ts';
import { checkStoneCount, readBoard, readFreeMove, readStones, takeBack } from './board.ts';
import type { Info } from './info.ts';
import { pointsIn, swap2Actions } from './opening.ts';
import type { Handler, Request } from './requests.ts';
import { Table } from './table.ts';
import type { Thinker } from './thinker.ts';
import { yixinOpeningCommands } from './yixin-opening.ts';
import { SILENT_YIXIN_COMMANDS, yixinCommands } from './yixin.ts';

const SILENT_COMMANDS = ['INFO', ...SILENT_YIXIN_COMMANDS];

/** `n`, or Yixin-Board's `w h`, or RECTSTART's `w,h`. */
function readSize(argument: string): number {
  const sides = argument.split(/\s*,\s*|\s+/).map((side) => (/^\d+$/.test(side) ? +side : NaN));
  if (sides.length > 2 || !sides.every(isBoardSize)) {
    throw new Error(`The size must be from ${MIN_SIZE} to ${MAX_SIZE}, not ${quote(argument)}.`);
  }
  if (sides[0] !== sides.at(-1)) throw new Error('The board must be square.');
  return sides[0];
}

function whyUnknown(word: string): string {
  // Yixin-Board asks after every move, until the user does this.
  if (word === 'YXQUERYDATABASEALL') return 'No database: untick Game, Use Database.';
  return `${quote(word)} is not a command of Wuzi's.`;
}

/**
 * Carries out the protocol's commands. A command changes the game only once nothing can fail, so
 * after an ERROR the game is as it was.
 */
export class Brain {
  readonly #info: Info;
  readonly #thinker: Thinker;
  readonly #say: (line: string) => void;
  readonly #table = new Table();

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
    ['PLAY', ({ argument }) => this.#play(argument)],
  ]);

  constructor(info: Info, thinker: Thinker, say: (line: string) => void) {
    this.#info = info;
    this.#thinker = thinker;
    this.#say = say;
    const extensions = [
      ...yixinCommands(this.#table, thinker, info, say),
      ...yixinOpeningCommands(this.#table, thinker, say),
    ];
    for (const [word, handler] of extensions) this.#handlers.set(word, handler);
  }

  knows(word: string): boolean {
    return this.#handlers.has(word);
  }

  /** Never rejects. */
  async obey(request: Request, signal: AbortSignal): Promise<void> {
    const { word, flaw } = request;
    const handler = this.#handlers.get(word);
    if (!handler) return this.#say(`UNKNOWN ${whyUnknown(word)}`);
    try {
      if (flaw) throw new Error(flaw);
      if (!SILENT_COMMANDS.includes(word)) this.#info.throwHeldError();
      await handler(request, signal);
    } catch (error) {
      this.#say(`ERROR ${messageOf(error)}`);
    }
  }

  get #position(): Position {
    return this.#table.position;
  }

  #configure(argument: string): void {
    this.#info.set(argument);
    this.#thinker.prepare();
  }

  #accept(position: Position): void {
    this.#table.position = position;
    this.#say('OK');
  }

  async #start(size: number, isSameGame: boolean = false): Promise<void> {
    if (!isSameGame) await this.#thinker.newGame(size);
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

  async #answer(position: Position, signal: AbortSignal): Promise<void> {
    const move = await this.#thinker.move(position, this.#table.blockedIn(position), signal);
    this.#say(this.#table.play(position, move)[0]);
  }

  #play(argument: string): void {
    this.#say(this.#table.play(this.#position, readFreeMove(argument, this.#position))[0]);
  }

  async #swap2(body: readonly string[], signal: AbortSignal): Promise<void> {
    const { size } = this.#position;
    const stones = readStones(body, size);
    checkStoneCount('SWAP2BOARD', stones.length, [0, 3, 5]);
    const taken = await this.#thinker.openingTurn(
      { opening: 'swap2', size, actions: swap2Actions(stones), endsAtChoice: false },
      signal,
    );
    const position = stones.reduce(afterMove, emptyPosition(size));
    // Without a stone, the engine has taken Black.
    this.#say(this.#table.play(position, ...pointsIn(taken)).join(' ') || 'SWAP');
  }
}
