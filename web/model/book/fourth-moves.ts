import type { Book, BookMove } from '../../../lib/book/book.ts';
import { keptOffer } from '../../../lib/book/offers.ts';
import { bestFirst } from '../../../lib/base/best-first.ts';
import { afterMove, type Position } from '../../../lib/rules/position.ts';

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
    const after = afterMove(position, move);
    const fifth = keptOffer(book.moves({ position: after, rule: 'renju' }), after, offers);
    return fifth ? [{ move, winRate: 1 - fifth.winRate }] : [];
  });
  return bestFirst(rated, ({ winRate }) => winRate);
}
