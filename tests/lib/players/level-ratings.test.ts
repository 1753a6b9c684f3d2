import { expect, test } from 'vitest';
import { LEVEL_NUMBERS } from '../../../lib/players/levels.ts';
import { RATINGS } from '../../../lib/players/level-ratings.ts';
import { suggestedLevel } from '../../../lib/players/person-rating.ts';
import { fitRatings } from '../../../scripts/fit-ratings.ts';

test('each level is rated above the one below', () => {
  const ratings = LEVEL_NUMBERS.map((level) => RATINGS[level]);
  expect(ratings).toEqual([...new Set(ratings)].sort((a, b) => a - b));
});

test('who was a match for one of the first release’s levels 1 to 6 is still offered it', () => {
  const released = [600, 730, 950, 1230, 1400, 1720];
  const offered = released.map((rating) => suggestedLevel({ rating, games: 40 }, RATINGS));
  expect(offered).toEqual([1, 2, 3, 4, 5, 6]);
});

test('a score of 76% is fitted as 200 Elo, about the fixed mean of levels 1 to 6', () => {
  const levels = [1, 2, 3, 4, 5, 6] as const;
  const points = [152, 100, 100, 100, 100];
  const ratings = fitRatings(
    points.map((points, at) => ({ players: [levels[at + 1], levels[at]], games: 200, points })),
  );
  expect(levels.map((level) => ratings.get(level))).toEqual([940, 1140, 1140, 1140, 1140, 1140]);
});
