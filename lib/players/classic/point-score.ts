import { linesThrough, runThrough, stonesOf, withStone } from '../../rules/line.ts';
import { centreOf, distanceBetween, isDiagonal, type Point } from '../../rules/point.ts';
import { emptyPoints, opponentOf, type Colour, type Position } from '../../rules/position.ts';
import { openWindowCounts } from './win-weight.ts';

interface Scale {
  /** By the stones that touch the point, up to four, and then by the open ends. */
  readonly rows: readonly (readonly [none: number, one: number, two: number])[];
  /** For a point that grows two rows of two or more. */
  readonly doublePurpose: number;
  /** The same when both become a four or an open three, as on the points that renju forbids. */
  readonly doubleThreat: number;
}

const FRIEND: Scale = {
  rows: [
    [0, 0, 0],
    [0, 2, 6],
    [0, 8, 28],
    [0, 30, 200],
    [1000, 1000, 1000],
  ],
  doublePurpose: 200,
  doubleThreat: 4000,
};

const ENEMY: Scale = {
  rows: [
    [0, 0, 0],
    [0, 1, 5],
    [0, 6, 24],
    [0, 22, 100],
    [500, 500, 500],
  ],
  doublePurpose: 100,
  doubleThreat: 2500,
};

const DIAGONAL_BONUS = 2;
const CENTRE_BONUS = 10;

export function pointScores(position: Position): Map<Point, number> {
  const { size, toMove } = position;
  const scoreAt = (point: Point): number => {
    const centrality = 1 - distanceBetween(point, centreOf(size)) / Math.floor(size / 2);
    return (
      sideScore(position, point, toMove, FRIEND) +
      sideScore(position, point, opponentOf(toMove), ENEMY) +
      Math.round(CENTRE_BONUS * centrality)
    );
  };
  return new Map(emptyPoints(position).map((point) => [point, scoreAt(point)]));
}

function sideScore(position: Position, point: Point, colour: Colour, scale: Scale): number {
  const stoneAt = withStone(stonesOf(position), point, colour);
  let [score, grown, threats] = [0, 0, 0];
  for (const line of linesThrough(position.size, point)) {
    const run = runThrough(stoneAt, line, point);
    const stones = Math.min(run.stones.length - 1, 4);
    const openEnds = run.ends.filter((end) => !stoneAt(end)).length;
    const worth = scale.rows[stones][openEnds];
    if (worth === 0 || openWindowCounts(position, line, point, colour).length === 0) continue;
    score += (worth + (isDiagonal(line) ? DIAGONAL_BONUS : 0)) ** 2;
    if (stones >= 2) grown++;
    if (stones + openEnds >= 4) threats++;
  }
  if (threats >= 2) return score + scale.doubleThreat;
  return grown >= 2 ? score + scale.doublePurpose : score;
}
