import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BOOK_RULES } from '../../../lib/book/scope.ts';
import { positionAfter } from '../../../lib/rules/notation.ts';
import { NAMED_OPENINGS } from '../../../lib/rules/opening-names.ts';
import { allPoints, distanceBetween } from '../../../lib/rules/point.ts';
import { loadBook, SHIPPED_BOOK } from '../../../platform/node/load-book.ts';

const book = await loadBook();

test('it holds at least 15,000 positions in at most 500 KB', () => {
  expect(book.positions).toBeGreaterThanOrEqual(15_000);
  expect(statSync(SHIPPED_BOOK).size).toBeLessThanOrEqual(500_000);
});

test.each(NAMED_OPENINGS)('$id has fifth moves after every nearby fourth', ({ moves }) => {
  const fourths = allPoints(15).filter(
    (point) => !moves.includes(point) && moves.some((stone) => distanceBetween(stone, point) <= 2),
  );
  for (const fourth of fourths) {
    const position = positionAfter([...moves, fourth], 15);
    expect(book.moves({ position, rule: 'renju' }).length).toBeGreaterThan(30);
  }
});

test('it agrees that Kagetsu and Hogetsu win, and that Yusei and Suisei are bad for Black', () => {
  const whites = (position: string) => book.moves({ position, rule: 'renju' })[0].winRate;
  for (const opening of ['h8h9i9', 'h8i9i7']) expect(whites(opening)).toBeLessThan(0.25);
  for (const opening of ['h8h9j6', 'h8i9f6']) expect(whites(opening)).toBeGreaterThan(0.55);
});

test.each(['freestyle', 'standard'] as const)('%s has centre lines', (rule) => {
  expect(book.moves({ position: 'h8i9', rule })[0].winRate).toBeGreaterThan(0.75);
});

test.each(BOOK_RULES)('%s has many fair openings for Swap2', (rule) => {
  expect(book.fairOpenings(rule).length).toBeGreaterThanOrEqual(200);
});
