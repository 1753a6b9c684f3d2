import { expect, test } from 'vitest';
import type { Reason } from '../../../../lib/review/reason.ts';
import { LESSONS, STEP_COUNTS } from '../../../../web/model/lessons/stars.ts';
import { OUTCOMES, type Outcome } from '../../../../web/model/players/outcomes.ts';
import { personRating } from '../../../../web/model/players/rating.ts';
import { habitsIn, meanAccuracy } from '../../../../web/screens/progress/error-kinds.ts';
import { gameHistory } from '../../../../web/screens/progress/rating-history.ts';
import { suggest, type Standing } from '../../../../web/screens/progress/suggestions.ts';
import { LEFT_THREE, PICTURE, reviewOf } from '../../model/reviews/reviews.ts';

test('the history ends at the rating, and holds the results that have no date', () => {
  const at = Date.UTC(2026, 11, 1);
  const old: Outcome[] = [
    { opponent: 2, opponentRating: 730, points: 1 },
    { opponent: 3, opponentRating: 950, points: 0 },
  ];
  // A restore gives the first release's results ids, which are no dates.
  const outcomes = [
    ...OUTCOMES.merge([], old),
    { opponent: 3, opponentRating: 950, points: 0.5, id: `${at.toString(36)}-x1` } as const,
  ];
  const steps = gameHistory(outcomes);
  expect(steps.map(({ at, result }) => [at, result])).toEqual([
    [undefined, 'Beat Rabbit'],
    [undefined, 'Lost to Frog'],
    [at, 'Drew with Frog'],
  ]);
  expect(steps.map(({ rating }) => rating)).toEqual(
    [1, 2, 3].map((count) => personRating(outcomes.slice(0, count))?.rating),
  );
});

const error = (reason: Reason) => ({ verdict: 'mistake', cost: 0.2, reason }) as const;
const SLOW = error({ ...PICTURE, kind: 'weak-move' });
const reviews = [
  {
    review: reviewOf([SLOW, error(LEFT_THREE), SLOW, {}, SLOW]),
    own: { gameId: 'new', colour: 'black' },
  },
  { review: reviewOf([SLOW, error(LEFT_THREE)]), own: { gameId: 'old', colour: 'white' } },
] as const;

test('only your own errors are counted, the commonest first', () => {
  expect(habitsIn(reviews)).toMatchObject([
    { kind: 'weak-move', errors: { length: 3 }, lesson: undefined },
    { kind: 'left-three', errors: [{ gameId: 'old', number: 2 }], lesson: 'open-three' },
  ]);
  expect(meanAccuracy(reviews)).toBe(70);
});

const NEW: Standing = {
  habits: [],
  stars: {},
  puzzles: { due: [], weakThemes: [] },
  unreviewed: undefined,
};
const ALL_STARS = Object.fromEntries(
  LESSONS.flatMap((lesson) =>
    Array.from({ length: STEP_COUNTS[lesson] }, (_, step) => [`${lesson}/${step + 1}`, 3]),
  ),
);
const habits = habitsIn(reviews);
const weakThemes = [{ theme: 'open-three', tried: 6, solved: 1, expected: 3 }] as const;

test.each([
  ['a newcomer', {}, 'learn/five puzzles ladder'],
  [
    'a habit that a lesson teaches',
    { habits, unreviewed: 'g' },
    'learn/open-three review/game/g learn/five',
  ],
  [
    'its lesson done',
    { habits, stars: ALL_STARS, puzzles: { due: ['p'], weakThemes } },
    'puzzles/theme/open-three puzzles/p puzzles',
  ],
])('what to practise next, for %s', (_, standing, places) => {
  const next = suggest({ ...NEW, ...standing } as Standing);
  expect(next.map(({ to }) => to.slice(2)).join(' ')).toBe(places);
});
