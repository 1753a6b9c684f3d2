import { clamp } from '../base/clamp.ts';
import { placeFromTop, type Point } from '../rules/point.ts';

/** A square of a board's points, counted from the top left. */
export interface Crop {
  readonly left: number;
  readonly top: number;
  readonly side: number;
}

const AROUND_STONES = 2;
const LEAST_SIDE = 7;

/**
 * The stones with room to play around them. The `answer` is inside too, and never on a cut edge,
 * which would point to it.
 */
export function cropTo(size: number, stones: readonly Point[], answer: readonly Point[]): Crop {
  if (stones.length === 0) return { left: 0, top: 0, side: size };
  const [across, down] = (['x', 'y'] as const).map((axis) => {
    const reach = (points: readonly Point[], room: number): number[] =>
      points.flatMap((point) =>
        [-room, room].map((step) => placeFromTop(point, size)[axis] + step),
      );
    const lines = [...reach(stones, AROUND_STONES), ...reach(answer, 1)];
    const [first, last] = [Math.max(0, Math.min(...lines)), Math.min(size - 1, Math.max(...lines))];
    return { first, count: last - first + 1 };
  });
  const side = Math.min(size, Math.max(LEAST_SIDE, across.count, down.count));
  const [left, top] = [across, down].map(({ first, count }) =>
    clamp(first - Math.floor((side - count) / 2), 0, size - side),
  );
  return { left, top, side };
}
