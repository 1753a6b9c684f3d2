import { expect, test } from 'vitest';
import { RATINGS } from '../../../../lib/players/level-ratings.ts';
import { recordName } from '../../../../web/model/players/names.ts';
import type { Outcome } from '../../../../web/model/players/outcomes.ts';
import { isBeaten, levelAbove, ratingChange } from '../../../../web/model/players/rating.ts';

const RESULTS: Outcome[] = [
  { opponent: 1, opponentRating: 600, points: 1, id: 'first' },
  { opponent: 6, opponentRating: 1720, points: 0, id: 'second' },
  { opponent: 2, opponentRating: 730, points: 0.5, id: 'third' },
];

test('a game keeps its own change of rating when others follow, and an unrated one has none', () => {
  expect(ratingChange(RESULTS, RESULTS[0])).toEqual({ rating: 807, change: 77 });
  expect(ratingChange(RESULTS, RESULTS[1])).toEqual({ rating: 806, change: -1 });
  expect(ratingChange(RESULTS, { ...RESULTS[0], id: 'unrated' })).toBeUndefined();
});

test('only a win ticks an opponent off', () => {
  expect(RESULTS.map(({ opponent }) => isBeaten(RESULTS, opponent))).toEqual([true, false, false]);
});

test('the step up is the next level, or the one that suits a higher rating, and none from the top', () => {
  const wins = (...levels: Outcome['opponent'][]) =>
    levels.map((opponent): Outcome => ({ opponent, opponentRating: RATINGS[opponent], points: 1 }));
  expect(levelAbove(wins(1), 1)).toBe(2);
  expect(levelAbove(wins(5), 5)).toBe(6);
  expect(levelAbove(wins('point-score'), 'point-score')).toBe(3);
  expect(levelAbove(wins('score-table'), 'score-table')).toBe(4);
  expect(levelAbove(wins(9, 9, 9, 1), 1)).toBe(5);
  expect(levelAbove(wins(10), 10)).toBeUndefined();
});

test('a record calls nobody "You", and gives an opponent’s level', () => {
  const participants = [
    { kind: 'person' },
    { kind: 'engine', opponent: 6, thinkSeconds: 1 },
  ] as const;
  expect([recordName(participants, 0), recordName(participants, 1)]).toEqual([
    'Player',
    'Fox (level 6)',
  ]);
});
