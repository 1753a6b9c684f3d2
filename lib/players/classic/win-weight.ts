import { linesThrough, windowsThrough, type BoardLine } from '../../rules/line.ts';
import type { Point } from '../../rules/point.ts';
import { emptyPoints, opponentOf, type Colour, type Position } from '../../rules/position.ts';

/** A side's stones in each window of five through the point that holds no enemy stone. */
export function openWindowCounts(
  { stones }: Position,
  line: BoardLine,
  point: Point,
  colour: Colour,
): number[] {
  return windowsThrough(line, point)
    .map((window) => window.map((each) => stones.get(each)))
    .filter((owners) => !owners.includes(opponentOf(colour)))
    .map((owners) => owners.filter(Boolean).length);
}

/** For each empty point, the most stones that one side has in an open window through it. */
export function winWeights(position: Position, colour: Colour): Map<Point, number> {
  const weightAt = (point: Point): number =>
    Math.max(
      0,
      ...linesThrough(position.size, point).flatMap((line) =>
        openWindowCounts(position, line, point, colour),
      ),
    );
  return new Map(emptyPoints(position).map((point) => [point, weightAt(point)]));
}
