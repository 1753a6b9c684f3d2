import { bestFirst } from '../base/best-first.ts';
import { legalPoints } from '../rules/foul.ts';
import { centreOf, distanceBetween, type Point } from '../rules/point.ts';
import type { Position } from '../rules/position.ts';
import { symmetriesOf, transformPoint } from '../rules/symmetry.ts';
import type { Job } from './job.ts';

export interface Choice {
  readonly move: Point;
  /** The points that give the same position on a turned or mirrored board. */
  readonly twins: readonly Point[];
}

function withTwinsMerged(position: Position, points: readonly Point[]): Choice[] {
  const symmetries = symmetriesOf(position);
  const left = new Set(points);
  return points.flatMap((move) => {
    if (!left.delete(move)) return [];
    const images = symmetries.map((symmetry) => transformPoint(move, symmetry, position.size));
    return { move, twins: images.filter((image) => left.delete(image)) };
  });
}

/**
 * The distinct legal moves that the job allows: those near the stones, likeliest first, and then
 * the others, nearest first. `near` leaves out the others, unless nothing else is left.
 */
export async function choicesIn(
  job: Job,
  position: Position,
  reach: 'near' | 'anywhere',
): Promise<Choice[]> {
  const { size, stones } = position;
  const allowed = new Set(legalPoints(position, job.rule).filter((each) => !job.exclude.has(each)));
  const near = (await job.likelyPoints(position)).filter((point) => allowed.delete(point));
  if (reach === 'near' && stones.size > 0 && near.length > 0)
    return withTwinsMerged(position, near);
  const anchors = stones.size > 0 ? [...stones.keys()] : [centreOf(size)];
  const far = bestFirst(
    [...allowed],
    (point) => -Math.min(...anchors.map((anchor) => distanceBetween(anchor, point))),
  );
  return withTwinsMerged(position, [...near, ...far]);
}
