import { expect, test } from 'vitest';
import { tagOf } from '../../../../web/screens/analyse/marks.ts';

test.each([
  [0.999, undefined, 'good', '99%'],
  [0.5, undefined, 'even', '50%'],
  [0.3, undefined, 'poor', '30%'],
  [0.05, undefined, 'bad', '5%'],
  [0, undefined, 'bad', '1%'],
  [1, 7, 'good', 'W7'],
  [0, -4, 'lost', 'L4'],
])('a rate of %d with a proof in %s is tagged %s, %s', (winRate, winIn, tone, text) => {
  expect(tagOf({ winRate, winIn })).toEqual({ tone, text });
});
