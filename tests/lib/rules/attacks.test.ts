import { expect, test } from 'vitest';
import { checkQuery } from '../../../lib/engine/validate.ts';
import { attackAt } from '../../../lib/rules/attacks.ts';

test.each([
  ['d8e8f8g8/', 'freestyle', 'five'],
  ['e8f8g8/', 'freestyle', 'open-four'],
  ['e8f8g8/d8', 'freestyle', 'four'],
  ['e8f8g8h9h10/d8', 'renju', 'four-three'],
  ['e8f8g8h9h10h11/d8h12', 'freestyle', 'double-four'],
  ['f8g8h9h10/', 'freestyle', 'double-three'],
  ['f8g8h9h10/', 'renju', undefined],
  ['e8g8/', 'renju', 'three'],
  ['f8g8/e8', 'freestyle', undefined],
] as const)('with %s under %s, a black stone on h8 makes: %s', (stones, rule, attack) => {
  const position = checkQuery({ position: `${stones}/w`, rule });
  expect(attackAt(position, rule, 'h8', 'black')).toBe(attack);
});
