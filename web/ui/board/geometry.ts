import { clamp } from '../../../lib/base/clamp.ts';
import { coordinatesOf, pointAt, type Point, placeFromTop } from '../../../lib/rules/point.ts';

type Spot = ReturnType<typeof placeFromTop>;

/** The two outermost of some points on one line, in whatever order they came. */
export function endsOf(points: readonly Point[], size: number): [Spot, Spot] | undefined {
  const spots = points
    .map((point) => placeFromTop(point, size))
    .sort((a, b) => a.x - b.x || a.y - b.y);
  const [first, last] = [spots.at(0), spots.at(-1)];
  return first && last && [first, last];
}

const KEY_STEPS: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, Infinity],
  PageDown: [0, -Infinity],
};

/** Where a key takes the cursor, stopping at the edge; undefined for a key that does not move it. */
export function pointAfterKey(point: Point, key: string, size: number): Point | undefined {
  const step = KEY_STEPS[key];
  if (!step) return undefined;
  const { column, row } = coordinatesOf(point);

  return pointAt(clamp(column + step[0], 0, size - 1), clamp(row + step[1], 0, size - 1));
}
