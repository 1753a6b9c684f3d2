import { expect, test } from 'vitest';
import { LEVEL_NUMBERS } from '../../../lib/players/levels.ts';
import {
  NEWCOMER,
  ratingAfter,
  suggestedLevel,
  type LevelRatings,
} from '../../../lib/players/person-rating.ts';

const RATINGS = Object.fromEntries(
  LEVEL_NUMBERS.map((level) => [level, 330 + level * 200]),
) as LevelRatings;

test('a settled rating follows Elo', () => {
  const person = { rating: 1000, games: 100 };
  expect([1, 0.5, 0].map((points) => ratingAfter(person, 1000, points).rating)).toEqual([
    1016, 1000, 984,
  ]);
  expect(ratingAfter(person, 1400, 1)).toEqual({ rating: 1029, games: 101 });
});

test('a newcomer who wins is moved up, and one who loses is moved down', () => {
  const after = (points: number) =>
    suggestedLevel(ratingAfter(NEWCOMER, NEWCOMER.rating, points), RATINGS);
  expect([0, 0.5, 1].map(after)).toEqual([1, 2, 3]);
});

test('the suggestion stops at the ends of the scale', () => {
  expect([-500, 9000].map((rating) => suggestedLevel({ rating, games: 9 }, RATINGS))).toEqual([
    1, 10,
  ]);
});
