import { expect, test, vi } from 'vitest';
import { decode, encode } from '../../../../web/base/storage/kind.ts';
import { OUTCOMES, type Outcome } from '../../../../web/model/players/outcomes.ts';
import { personRating } from '../../../../web/model/players/rating.ts';

vi.mock('../../../../lib/players/level-ratings.ts', () => ({
  RATINGS: { 2: 900, 7: 2200, 8: 2500, 9: 2800, 10: 3100 },
}));

const read = (record: object) => (decode(OUTCOMES, record) as { value: Outcome[] }).value;

test('a rating earned in the first release stays when the levels are rated anew', () => {
  const value = Array.from({ length: 60 }, (_, game) => ({
    opponent: 7 + (game % 4),
    points: game % 3 ? 1 : 0.5,
  }));
  const outcomes = read({ version: 1, value });
  // That release gives these results the same rating.
  expect(personRating(outcomes)).toEqual({ rating: 2577, games: 60 });
  expect(read(encode(OUTCOMES, outcomes))).toEqual(outcomes);
});

test('results against an unknown opponent are damaged, and are given no rating', () => {
  expect(decode(OUTCOMES, { version: 1, value: [{ opponent: 11, points: 1 }] })).toBe('damaged');
});
