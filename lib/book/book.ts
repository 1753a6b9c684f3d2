import { bestFirst } from '../base/best-first.ts';
import type { PositionQuery } from '../engine/api.ts';
import { EngineError } from '../engine/error.ts';
import { resultOfScore } from '../engine/lines.ts';
import { checkQuery } from '../engine/validate.ts';
import type { Point } from '../rules/point.ts';
import type { Rule } from '../rules/rule.ts';
import { BookError } from './error.ts';
import { unpackFile } from './file.ts';
import { type Cell, lineTo, pointFinder, POINTS } from './line.ts';
import { scoreOfMove } from './minimax.ts';
import { Positions } from './positions.ts';

/** A move and what it is worth to the side that plays it. */
export interface BookMove {
  readonly move: Point;
  /** The expected result from 0 to 1, with a draw as a half. */
  readonly winRate: number;
  /** Plies to the end of a proven game, this move included: positive for a win, negative for a loss. */
  readonly winIn?: number;
}

/** An opening is fair within this score of even, which is a win rate from 44% to 56%. */
export const FAIR_SCORE = 48;
/** A shorter search too often calls an opening fair that is not. */
const FAIR_NODES = 100_000;

export function isFair({ score, nodes }: { score: number; nodes: number }): boolean {
  return Math.abs(score) <= FAIR_SCORE && nodes >= FAIR_NODES;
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
  readonly #positions: Positions;

  /** @internal */
  constructor(positions: Positions) {
    this.#positions = positions;
  }

  /** How many positions it has moves for, with mirror images and transpositions counted once. */
  get positions(): number {
    return this.#positions.size;
  }

  /** Best first, with symmetric twins side by side. A position outside the book has none. */
  moves(query: PositionQuery): BookMove[] {
    const positions = this.#positions;
    const line = lineOf(query);
    const index = line && positions.find(query.rule, line);
    if (!line || index === undefined) return [];
    const scored = positions
      .branchesOf(index)
      .map(({ cell, index: next }) => ({ cell, score: scoreOfMove(positions.scores[next]) }));
    const { restMove, restScore } = positions.restOf(index);
    if (restMove !== undefined) scored.push({ cell: restMove, score: restScore });
    const pointsFor = pointFinder(line);
    return bestFirst(scored, ({ score }) => score).flatMap(({ cell, score }) =>
      pointsFor(cell).map((move) => ({ move, ...resultOfScore(score) })),
    );
  }

  /** About how many nodes of search the position's values rest on, or 0 outside the book. */
  nodes(query: PositionQuery): number {
    const line = lineOf(query);
    const index = line && this.#positions.find(query.rule, line);
    return index === undefined ? 0 : this.#positions.nodes[index];
  }

  /** Three stones each, in the order of play, that leave neither colour ahead. */
  fairOpenings(rule: Rule): Point[][] {
    const { openings, scores, nodes } = this.#positions;
    return openings
      .filter((opening) => opening.rule === rule)
      .filter(({ index }) => isFair({ score: scores[index], nodes: nodes[index] }))
      .map(({ line }) => line.map((cell) => POINTS[cell]));
  }
}

/** Throws a `BookError` if the bytes are not those of a whole book file. */
export function readBook(file: Uint8Array): Book {
  if (!(file instanceof Uint8Array)) {
    throw new BookError('bad-book', 'A book must be the bytes of a book file, in a Uint8Array.');
  }
  return new Book(new Positions(unpackFile(file).columns));
}
