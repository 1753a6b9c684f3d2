import { expect, test } from 'vitest';
import { forbiddenPoints } from '../../../lib/rules/foul.ts';
import { NAMED_OPENINGS, namedOpening } from '../../../lib/rules/opening-names.ts';
import { allPoints, distanceBetween } from '../../../lib/rules/point.ts';
import {
  equivalentPoints,
  SYMMETRIES,
  transformPoint,
  transformPosition,
} from '../../../lib/rules/symmetry.ts';
import { fixtureRows, positionOf } from './diagram.ts';

test('the eight symmetries differ, and a quarter turn is clockwise', () => {
  expect(new Set(SYMMETRIES.map((each) => transformPoint('b1', each, 20))).size).toBe(8);
  expect(transformPoint('a15', 'quarter-turn', 15)).toBe('o15');
});

test.each(SYMMETRIES)('fouls move with the board under %s', (symmetry) => {
  const position = positionOf(fixtureRows('fouls.tsv')[1][0]);
  const moved = forbiddenPoints(position).map((point) => transformPoint(point, symmetry, 15));
  expect(forbiddenPoints(transformPosition(position, symmetry)).sort()).toEqual(moved.sort());
});

test('the shape counts and not its place: i8 and i10 mirror in row 9', () => {
  expect(equivalentPoints(positionOf('h8h9h10i9'), 'i8').sort()).toEqual(['i10', 'i8']);
});

test('a mirror may lie between two rows, but must keep the colours', () => {
  expect(equivalentPoints(positionOf('h8i8h9i9'), 'g7').sort()).toEqual(['g10', 'g7']);
  expect(equivalentPoints(positionOf('h8h9j10i8'), 'g7')).toEqual(['g7']);
});

test('every legal start is one of the 26 openings, and each of them occurs', () => {
  const near = (reach: number) =>
    allPoints(15).filter((point) => point !== 'h8' && distanceBetween(point, 'h8') <= reach);
  const ids = near(1).flatMap((second) =>
    near(2)
      .filter((third) => third !== second)
      .map((third) => namedOpening(['h8', second, third], 15)?.id),
  );
  expect(NAMED_OPENINGS).toHaveLength(26);
  expect(new Set(ids)).toEqual(new Set(NAMED_OPENINGS.map(({ id }) => id)));
});

test('an opening keeps its name in any orientation as the game goes on', () => {
  expect(namedOpening(['h8', 'g7', 'g9', 'a1'], 15)).toMatchObject({ id: 'I7', romaji: 'Hogetsu' });
  expect(namedOpening(['h8', 'h9'], 15)).toBeUndefined();
  expect(namedOpening(['h8', 'h9', 'h10'], 19)).toBeUndefined();
});
