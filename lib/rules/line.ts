import { coordinatesOf, pointAt, type Point } from './point.ts';
import type { Colour, Position } from './position.ts';

/** A whole row, column or diagonal, from edge to edge. */
export type BoardLine = readonly Point[];

/** What stands on each point. It is a function, so that trying a stone copies no board. */
export type StoneAt = (point: Point) => Colour | undefined;

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

const linesBySize: Map<Point, readonly BoardLine[]>[] = [];

/** The row, the column and the two diagonals through a point, in that order. */
export function linesThrough(size: number, point: Point): readonly BoardLine[] {
  const known = (linesBySize[size] ??= new Map());
  let lines = known.get(point);
  if (!lines) {
    lines = DIRECTIONS.map(([right, up]) => traceLine(size, point, right, up));
    known.set(point, lines);
  }
  return lines;
}

function traceLine(size: number, point: Point, right: number, up: number): BoardLine {
  const { column, row } = coordinatesOf(point);
  const line: Point[] = [];
  for (let step = -size; step <= size; step++) {
    const [x, y] = [column + step * right, row + step * up];
    if (x >= 0 && x < size && y >= 0 && y < size) line.push(pointAt(x, y));
  }
  return line;
}

export function stonesOf({ stones }: Position): StoneAt {
  return (point) => stones.get(point);
}

export function withStone(stoneAt: StoneAt, point: Point, colour: Colour): StoneAt {
  return (other) => (other === point ? colour : stoneAt(other));
}

/** Unbroken stones of one colour, and the points just past them. The edge is not a point. */
export interface Run {
  readonly stones: Point[];
  readonly ends: Point[];
}

/** The run along a line that includes the stone on `point`. */
export function runThrough(stoneAt: StoneAt, line: BoardLine, point: Point): Run {
  const colour = stoneAt(point);
  const continues = (next: Point | undefined): boolean => !!next && stoneAt(next) === colour;
  let first = line.indexOf(point);
  let last = first;
  while (continues(line[first - 1])) first--;
  while (continues(line[last + 1])) last++;
  return {
    stones: line.slice(first, last + 1),
    ends: [line[first - 1], line[last + 1]].filter((end) => end !== undefined),
  };
}

/** Every five consecutive points of the line that include `point`. */
export function windowsThrough(line: BoardLine, point: Point): Point[][] {
  const index = line.indexOf(point);
  const windows: Point[][] = [];
  for (let first = Math.max(0, index - 4); first <= index && first + 5 <= line.length; first++) {
    windows.push(line.slice(first, first + 5));
  }
  return windows;
}

/** The part of the line that can share a five with `point`: four points on each side of it. */
export function withinReach(line: BoardLine, point: Point): BoardLine {
  const index = line.indexOf(point);
  return line.slice(Math.max(0, index - 4), index + 5);
}
