import { expect, test } from 'vitest';
import { chanceOfMissing, sightOf } from '../../../lib/players/overlook.ts';
import type { Point } from '../../../lib/rules/point.ts';
import { threatsOf } from '../../../lib/rules/threats.ts';
import { positionOf } from '../rules/diagram.ts';

function missing(stones: string, lastMove: Point = 'h8') {
  const [threat] = threatsOf(positionOf(`${stones}//w`), 'freestyle', 'black');
  return chanceOfMissing(threat, lastMove, 0.2);
}

test('split, diagonal and distant threats are missed more, and a solid four never', () => {
  expect(missing('h8i8j8')).toBeCloseTo(0.2);
  expect(missing('h8i8k8')).toBeGreaterThan(0.25);
  expect(missing('h8i9j10')).toBeGreaterThan(0.25);
  expect(missing('h8i8j8', 'a1')).toBeGreaterThan(0.25);
  expect(missing('h8i8j8k8')).toBe(0);
});

test('a missed threat is gone from the board that the player sees, at the stated rate', () => {
  const position = positionOf('h8a1i8a3j8');
  let missed = 0;
  for (let seed = 0; seed < 500; seed++) {
    const sight = sightOf(position, 'freestyle', 0.3, seed);
    expect(threatsOf(sight.position, 'freestyle', 'black')).toEqual(sight.noticed);
    if (sight.noticed.length === 0) missed++;
  }
  expect(missed / 500).toBeCloseTo(0.3, 1);
});
