// The book names a position by a line of cells that reaches it, Black first, turned so that all
// eight orientations and every order of the moves give one key.

import { fnv1a } from '../base/hash.ts';
import { allPoints, coordinatesOf, type Point } from '../rules/point.ts';
import { pointsOf, type Position } from '../rules/position.ts';
import { SYMMETRIES, transformPoint } from '../rules/symmetry.ts';

export const BOOK_SIZE = 15;
export const POINTS = allPoints(BOOK_SIZE);

/** Keys are sums of 46-bit numbers, and a sum of this many is still exact. */
export const LONGEST_LINE = 100;

/** An index into `POINTS`. */
export type Cell = number;

/** Where each cell goes under one symmetry. */
type Turn = readonly Cell[];

export interface Orientation {
  readonly key: number;
  /** The symmetries that lead to the book's orientation. A symmetric position has several. */
  readonly turns: readonly Turn[];
}

export function cellOf(point: Point): Cell {
  const { column, row } = coordinatesOf(point);
  return row * BOOK_SIZE + column;
}

const TURNS: readonly Turn[] = SYMMETRIES.map((symmetry) =>
  POINTS.map((point) => cellOf(transformPoint(point, symmetry, BOOK_SIZE))),
);

/** The keys choose the orientation in which a file holds its moves, so these must never change. */
const STONE_KEYS = Float64Array.from({ length: 2 * POINTS.length }, (_, stone) => {
  const half = (name: string): number => fnv1a(`${fnv1a(`${stone} ${name}`)} ${name}`) >>> 9;
  return half('high') * 2 ** 23 + half('low');
});

export function orient(line: readonly Cell[]): Orientation {
  let least = Infinity;
  let turns: Turn[] = [];
  for (const turn of TURNS) {
    let key = 0;
    for (let at = 0; at < line.length; at++) key += STONE_KEYS[2 * turn[line[at]] + (at & 1)];
    if (key < least) [least, turns] = [key, [turn]];
    else if (key === least) turns.push(turn);
  }
  return { key: least, turns };
}

/** The points of the oriented position that a cell of the book's orientation stands for. */
export function pointsFor(cell: Cell, { turns }: Orientation): Point[] {
  return [...new Set(turns.map((turn) => POINTS[turn.indexOf(cell)]))];
}

/** Undefined if the board has another size, or if no game without a pass reaches the position. */
export function lineTo(position: Position): Cell[] | undefined {
  const { size, stones, toMove } = position;
  if (size !== BOOK_SIZE || stones.size > LONGEST_LINE) return undefined;
  const [black, white] = [pointsOf(position, 'black'), pointsOf(position, 'white')];
  if (black.length - white.length !== (toMove === 'black' ? 0 : 1)) return undefined;
  return black.flatMap((point, index) => [point, ...white.slice(index, index + 1)]).map(cellOf);
}
