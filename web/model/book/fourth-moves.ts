import type { Book, BookMove } from '../../../lib/book/book.ts';
import { bestFirst } from '../../../lib/base/best-first.ts';
import type { Point } from '../../../lib/rules/point.ts';
import { afterMove, type Position } from '../../../lib/rules/position.ts';
import { equivalentPoints } from '../../../lib/rules/symmetry.ts';

/** Black offers its best moves of different shapes, and White keeps the last of them. */
function keptFifth(
  book: Pick<Book, 'moves'>,
  position: Position,
  offers: number,
): BookMove | undefined {
  const offered = new Set<Point>();
  let count = 0;
  for (const fifth of book.moves({ position, rule: 'renju' })) {
    if (offered.has(fifth.move)) continue;
    if (++count === offers) return fifth;
    for (const twin of equivalentPoints(position, fifth.move)) offered.add(twin);
  }
  return undefined;
}

/**
 * White's fourth moves in renju, best first, when Black must then offer this many fifth moves.
 * Those after which the book has too few are left out, so the list proves nothing and has no `winIn`.
 */
export function fourthMoves(
  book: Pick<Book, 'moves'>,
  position: Position,
  offers: number,
): BookMove[] {
  const rated = book.moves({ position, rule: 'renju' }).flatMap(({ move }) => {
    const fifth = keptFifth(book, afterMove(position, move), offers);
    return fifth ? [{ move, winRate: 1 - fifth.winRate }] : [];
  });
  return bestFirst(rated, ({ winRate }) => winRate);
}
