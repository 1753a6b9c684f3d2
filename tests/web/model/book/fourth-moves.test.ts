import { expect, test } from 'vitest';
import type { Book } from '../../../../lib/book/book.ts';
import type { Point } from '../../../../lib/rules/point.ts';
import type { Position } from '../../../../lib/rules/position.ts';
import { fourthMoves } from '../../../../web/model/book/fourth-moves.ts';
import { positionOf } from '../../../lib/review/support.ts';

/** By the last stone. After h10 the stones are on one line, so i7 and g7 make one shape. */
const RATES: Record<string, Record<string, number>> = {
  h6: { g9: 0.25, h10: 0.125 },
  g9: { i9: 0.75, g7: 0.625 },
  h10: { i7: 0.875, g7: 0.875, j8: 0.5, f8: 0.5, h5: 0.25 },
};

const book: Pick<Book, 'moves'> = {
  moves: ({ position }) => {
    const last = (['g9', 'h10', 'h6'] as const).find((at) => (position as Position).stones.has(at));
    return Object.entries(RATES[last!]).map(([move, winRate]) => ({
      move: move as Point,
      winRate,
    }));
  },
};

test.each([
  [1, 'g9 0.25, h10 0.125'],
  [2, 'h10 0.5, g9 0.375'],
  [3, 'h10 0.75'],
  [4, ''],
])('with %i fifth moves of different shapes, the fourth moves are: %s', (offers, expected) => {
  const moves = fourthMoves(book, positionOf('h8h9h6'), offers);
  expect(moves.map(({ move, winRate }) => `${move} ${winRate}`).join(', ')).toBe(expected);
});
