import { expect, test } from 'vitest';
import { LEVEL_NUMBERS } from '../../../lib/players/levels.ts';
import { RATINGS } from '../../../lib/players/level-ratings.ts';
import { fitRatings } from '../../../scripts/fit-ratings.ts';

test('each level is rated above the one below', () => {
  const ratings = LEVEL_NUMBERS.map((level) => RATINGS[level]);
  expect(ratings).toEqual([...new Set(ratings)].sort((a, b) => a - b));
});

test('a score of 76% is fitted as 200 Elo', () => {
  const ratings = fitRatings([
    { players: [2, 1], games: 200, points: 152 },
    { players: [3, 2], games: 200, points: 100 },
  ]);
  expect([1, 2, 3].map((level) => ratings.get(level as 1))).toEqual([600, 800, 800]);
});
