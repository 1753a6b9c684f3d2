import { fnv1a } from '../../lib/base/hash.ts';
import { isCellOnBoard } from '../../lib/engine/core.ts';
import { isBoardSize } from '../../lib/rules/position.ts';
import { RULES, type Rule } from '../../lib/rules/rule.ts';

/** A move as the core numbers it, and the search's score for the player who would make it. */
export interface ScoredMove {
  readonly cell: number;
  readonly score: number;
}

export interface Turn {
  readonly played: number;
  /** The best move and those nearly as good, best first. Empty where there was no search. */
  readonly choices: readonly ScoredMove[];
  /** What the search spent, to within a fifth. */
  readonly nodes: number;
}

/** `open` is a game that was stopped before its end. The winner is the one who had a proof. */
const RESULTS = ['open', 'black', 'white', 'draw'] as const;

/** A game of self-play. It says nothing of the network that played it, so any can learn from it. */
export interface TrainingGame {
  readonly rule: Rule;
  readonly size: number;
  readonly result: (typeof RESULTS)[number];
  /** Black moves first, and nobody passes. */
  readonly turns: readonly Turn[];
}

/** docs/training.md describes the format. */
const MARK = 0x5a57;
const VERSION = 2;
const CHECKSUM_BYTES = 4;
export const CELL_BITS = 10;
export const CELL_MASK = (1 << CELL_BITS) - 1;

function encodeTurn({ played, choices, nodes }: Turn): number[] {
  const effort = Math.round(2 * Math.log2(Math.max(1, nodes)));
  return [
    played | (choices.length << CELL_BITS),
    ...choices.flatMap(({ cell, score }, rank) => [
      rank === 0 ? cell | (effort << CELL_BITS) : cell,
      score,
    ]),
  ];
}

/** Of everything before the checksum, which ends the file. */
function checksumOf(file: Uint8Array): number {
  return fnv1a(file.subarray(0, -CHECKSUM_BYTES));
}

export function encodeGames(games: readonly TrainingGame[]): Uint16Array {
  const words = games.flatMap(({ rule, size, result, turns }) => [
    ...[RULES.indexOf(rule), size, RESULTS.indexOf(result), turns.length],
    ...turns.flatMap(encodeTurn),
  ]);
  const file = Uint16Array.from([MARK, VERSION, games.length, ...words, 0, 0]);
  const bytes = new Uint8Array(file.buffer);
  new DataView(file.buffer).setUint32(bytes.length - CHECKSUM_BYTES, checksumOf(bytes), true);
  return file;
}

type NextWord = () => number;

function times<T>(count: number, read: () => T): T[] {
  const items: T[] = [];
  while (items.length < count) items.push(read());
  return items;
}

function readTurn(next: NextWord): Turn {
  const first = next();
  let effort = 0;
  const choices = times(first >>> CELL_BITS, () => {
    const word = next();
    effort ||= word >>> CELL_BITS;
    return { cell: word & CELL_MASK, score: (next() << 16) >> 16 };
  });
  return { played: first & CELL_MASK, choices, nodes: effort && Math.round(2 ** (effort / 2)) };
}

function readGame(next: NextWord): TrainingGame {
  const [rule, size, result, length] = times(4, next);
  const turns = times(length, () => readTurn(next));
  return { rule: RULES[rule], size, result: RESULTS[result], turns };
}

/** Version 1 has runs of the moves, the best moves and their scores, and no result. */
function readFirstVersionGame(next: NextWord): TrainingGame {
  const [rule, size, length] = times(3, next);
  const [cells, best, scores] = times(3, () => times(length, next));
  const turns = cells.map((played, ply) => {
    const choices = best[ply] ? [{ cell: best[ply], score: (scores[ply] << 16) >> 16 }] : [];
    return { played, choices, nodes: 0 };
  });
  return { rule: RULES[rule], size, result: 'open', turns };
}

/** The trainer's core checks nothing, so a game must be one that could be played. */
function isSound({ rule, size, result, turns }: TrainingGame): boolean {
  if (!rule || !result || !isBoardSize(size)) return false;
  const taken = new Set<number>();
  const isFree = (cell: number): boolean => isCellOnBoard(cell, size) && !taken.has(cell);
  return turns.every(
    ({ played, choices }) =>
      isFree(played) && choices.every(({ cell }) => isFree(cell)) && taken.add(played),
  );
}

/** Throws for a file that is damaged. `name` is for the message. */
export function decodeGames(file: Uint8Array, name: string): TrainingGame[] {
  const refuse = (fault: string): never => {
    throw new Error(`${name} ${fault}.`);
  };
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  let at = 0;
  const next: NextWord = () =>
    (at += 2) > file.length ? refuse('is damaged: it ends early') : view.getUint16(at - 2, true);

  if (next() !== MARK) refuse('is not a file of training games');
  const version = next();
  if (version < 1 || version > VERSION) {
    refuse(`has version ${version}, and this program reads 1 to ${VERSION}`);
  }
  const games = version === VERSION ? times(next(), () => readGame(next)) : [];
  if (version === VERSION && next() + next() * 2 ** 16 !== checksumOf(file)) {
    refuse('is damaged: its checksum is wrong');
  }
  while (version === 1 && at < file.length) games.push(readFirstVersionGame(next));
  if (at < file.length || !games.every(isSound)) refuse('is damaged: a game in it is impossible');
  return games;
}
