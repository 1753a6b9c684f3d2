import type { Point } from '../rules/point.ts';
import type { Position } from '../rules/position.ts';
import { equivalentPoints } from '../rules/symmetry.ts';
import type { BookMove } from './book.ts';

/** Up to so many of the moves, which are given best first, in shapes that are not yet on offer. */
export function bestOffers(
  moves: readonly BookMove[],
  position: Position,
  count: number,
  offered: readonly Point[] = [],
): BookMove[] {
  const taken = new Set(offered.flatMap((offer) => equivalentPoints(position, offer)));
  const best: BookMove[] = [];
  for (const fifth of moves) {
    if (taken.has(fifth.move)) continue;
    if (best.push(fifth) === count) break;
    for (const twin of equivalentPoints(position, fifth.move)) taken.add(twin);
  }
  return best;
}

/** Black offers its best fifth moves, and White keeps the last of them. There may be too few. */
export function keptOffer(
  moves: readonly BookMove[],
  position: Position,
  offers: number,
): BookMove | undefined {
  return bestOffers(moves, position, offers).at(offers - 1);
}
