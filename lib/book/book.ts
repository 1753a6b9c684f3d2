import { bestFirst } from '../base/best-first.ts';
import type { PositionQuery } from '../engine/api.ts';
import { EngineError } from '../engine/error.ts';
import { isProven, pliesToEnd, winRateOf } from '../engine/lines.ts';
import { checkQuery } from '../engine/validate.ts';
import type { Point } from '../rules/point.ts';
import type { Rule } from '../rules/rule.ts';
import { BookError } from './error.ts';
import { decodeBook } from './file.ts';
import { type Cell, lineTo, orient, POINTS, pointsFor } from './line.ts';
import { type Entry, scoreOfMoveTo, type Tree } from './tree.ts';

/** A move and what it is worth to the side that plays it. */
export interface BookMove {
  readonly move: Point;
  /** The expected result from 0 to 1, with a draw as a half. */
  readonly winRate: number;
  /** Plies to the end of a proven game, this move included: positive for a win, negative for a loss. */
  readonly winIn?: number;
}

/** An opening is fair within this score of even, which is a win rate from 45% to 55%. */
export const FAIR_SCORE = 40;
/** A shorter search too often calls an opening fair that is not. */
export const FAIR_NODES = 120_000;

export function isFair({ score, nodes }: Entry): boolean {
  return Math.abs(score) <= FAIR_SCORE && nodes >= FAIR_NODES;
}

function worthOf(score: number): Omit<BookMove, 'move'> {
  if (isProven(score)) {
    return { winRate: winRateOf(score), winIn: Math.sign(score) * pliesToEnd(score) };
  }
  return { winRate: winRateOf(score) };
}

function lineOf(query: PositionQuery): Cell[] | undefined {
  try {
    return lineTo(checkQuery(query));
  } catch (error) {
    if (error instanceof EngineError && error.code === 'game-over') return undefined;
    throw error;
  }
}

/** Opening moves with their values, for a 15×15 board. A bad query throws an `EngineError`. */
export class Book {
  readonly #trees: ReadonlyMap<Rule, Tree>;

  /** @internal */
  constructor(trees: ReadonlyMap<Rule, Tree>) {
    this.#trees = trees;
  }

  /** How many positions it has moves for, with mirror images and transpositions counted once. */
  get positions(): number {
    return [...this.#trees.values()].reduce((sum, { size }) => sum + size, 0);
  }

  /** Best first, with symmetric twins side by side. A position outside the book has none. */
  moves(query: PositionQuery): BookMove[] {
    const line = lineOf(query);
    const entry = line && this.#trees.get(query.rule)?.find(line);
    if (!line || !entry) return [];
    const { branches, restMove, restScore } = entry;
    const scored = branches.map(({ cell, entry: next }) => ({ cell, score: scoreOfMoveTo(next) }));
    if (restMove !== undefined) scored.push({ cell: restMove, score: restScore });
    const orientation = orient(line);
    return bestFirst(scored, ({ score }) => score).flatMap(({ cell, score }) =>
      pointsFor(cell, orientation).map((move) => ({ move, ...worthOf(score) })),
    );
  }

  /** How many nodes of search the position's values rest on, or 0 outside the book. */
  nodes(query: PositionQuery): number {
    const line = lineOf(query);
    return (line && this.#trees.get(query.rule)?.find(line)?.nodes) ?? 0;
  }

  /** Three stones each, in the order of play, that leave neither colour ahead. */
  fairOpenings(rule: Rule): Point[][] {
    const openings = this.#trees.get(rule)?.withStones(3) ?? [];
    return openings.filter(isFair).map(({ line }) => line.map((cell) => POINTS[cell]));
  }
}

/** Throws a `BookError` if the bytes are not those of a whole book file. */
export function readBook(file: Uint8Array): Book {
  if (!(file instanceof Uint8Array)) {
    throw new BookError('bad-book', 'A book must be the bytes of a book file, in a Uint8Array.');
  }
  return new Book(decodeBook(file).trees);
}
