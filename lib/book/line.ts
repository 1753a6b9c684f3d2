// The book names a position by a line of cells that reaches it, Black first, turned so that all
// eight orientations and every order of the moves give one key.

import { fnv1a } from '../base/hash.ts';
import { allPoints, coordinatesOf, type Point } from '../rules/point.ts';
import { pointsOf, type Position } from '../rules/position.ts';
import { SYMMETRIES, transformPoint } from '../rules/symmetry.ts';
import { BOOK_SIZE } from './scope.ts';

export const POINTS = allPoints(BOOK_SIZE);

/** Keys are sums of 46-bit numbers, and a sum of this many is still exact. */
export const LONGEST_LINE = 100;

/** An index into `POINTS`. */
export type Cell = number;

/** Where each cell goes under one symmetry. */
type Turn = readonly Cell[];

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

function keyAfter(turn: Turn, line: readonly Cell[]): number {
  let key = 0;
  for (let at = 0; at < line.length; at++) key += STONE_KEYS[2 * turn[line[at]] + (at & 1)];
  return key;
}

/** The book's orientation is the one with the least key. */
function bookTurn(line: readonly Cell[]): Turn {
  let best = TURNS[0];
  let least = Infinity;
  for (let index = 0; index < TURNS.length; index++) {
    const key = keyAfter(TURNS[index], line);
    if (key >= least) continue;
    best = TURNS[index];
    least = key;
  }
  return best;
}

export function keyOf(line: readonly Cell[]): number {
  return keyAfter(bookTurn(line), line);
}

/** The line in the book's orientation. */
export function turned(line: readonly Cell[]): Cell[] {
  const turn = bookTurn(line);
  return line.map((cell) => turn[cell]);
}

/** Maps a cell of the book's orientation to its point after this line, or to its twins if it has any. */
export function pointFinder(line: readonly Cell[]): (cell: Cell) => Point[] {
  const key = keyOf(line);
  const turns = TURNS.filter((turn) => keyAfter(turn, line) === key);
  return (cell) => [...new Set(turns.map((turn) => POINTS[turn.indexOf(cell)]))];
}

/** Undefined if the board has another size, or if no game without a pass reaches the position. */
export function lineTo(position: Position): Cell[] | undefined {
  const { size, stones, toMove } = position;
  if (size !== BOOK_SIZE || stones.size > LONGEST_LINE) return undefined;
  const [black, white] = [pointsOf(position, 'black'), pointsOf(position, 'white')];
  if (black.length - white.length !== (toMove === 'black' ? 0 : 1)) return undefined;
  return black.flatMap((point, index) => [point, ...white.slice(index, index + 1)]).map(cellOf);
}
