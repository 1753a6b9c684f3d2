import type { Point } from '../rules/point.ts';
import type { Position } from '../rules/position.ts';
import { equivalentPoints } from '../rules/symmetry.ts';
import type { BookMove } from './book.ts';

/**
 * Black offers its best fifth moves of different shapes, and White keeps the last of them. The
 * moves are given best first, and may be too few.
 */
export function keptOffer(
  moves: readonly BookMove[],
  position: Position,
  offers: number,
): BookMove | undefined {
  const offered = new Set<Point>();
  let count = 0;
  for (const fifth of moves) {
    if (offered.has(fifth.move)) continue;
    if (++count === offers) return fifth;
    for (const twin of equivalentPoints(position, fifth.move)) offered.add(twin);
  }
  return undefined;
}
