import { expect, test } from 'vitest';
import * as wuzi from '../../../lib/index.ts';
import { forbiddenPoints, foulAt, isLegal } from '../../../lib/rules/foul.ts';
import { diagram, fixtureRows, positionOf } from './diagram.ts';

function foulIn(drawing: string) {
  const { position, marks } = diagram(drawing);
  return foulAt(position, marks.a)?.kind;
}

test('two open threes are a foul, which shows both lines', () => {
  const { position, marks } = diagram(`
    . . X
    . . X
    X X a
  `);
  expect(foulAt(position, marks.a)).toEqual({
    kind: 'double-three',
    lines: [
      ['g7', 'h7', 'i7'],
      ['i7', 'i8', 'i9'],
    ],
  });
  expect(isLegal(position, 'renju', marks.a)).toBe(false);
  expect(isLegal(position, 'standard', marks.a)).toBe(true);
  expect(isLegal({ ...position, toMove: 'white' }, 'renju', marks.a)).toBe(true);
});

test.each(['p8', 'h16', 'h0'] as const)('%s is off the board, so it is not legal', (point) => {
  expect(isLegal(positionOf('h8i9'), 'renju', point)).toBe(false);
});

test('a blocked three does not count towards a double three', () => {
  expect(
    foulIn(`
    . . . X
    . . . X
    O X X a
  `),
  ).toBeUndefined();
});

test('a four with a three is legal', () => {
  expect(
    foulIn(`
    . . . X
    . . . X
    X X X a
  `),
  ).toBeUndefined();
});

test.each(['X . X a X . X', 'X X . a X . X X', 'X X X . a . X X X'])(
  '%s is a double four on one line',
  (drawing) => {
    expect(foulIn(drawing)).toBe('double-four');
  },
);

test('a straight four is one four', () => {
  expect(foulIn('X X a X')).toBeUndefined();
});

test('six in a row is an overline', () => {
  expect(foulIn('X X X a X X')).toBe('overline');
});

test('a five excuses an overline on another line', () => {
  expect(
    foulIn(`
    . . . X . .
    . . . X . .
    X X X a X X
    . . . X . .
    . . . X . .
  `),
  ).toBeUndefined();
});

test('a three that can only grow towards an overline is no three', () => {
  expect(
    foulIn(`
    . . . . X . . . .
    . . . . X . . . .
    X . . X a X . . X
  `),
  ).toBeUndefined();
});

test('a three is false if its straight four would be a double four', () => {
  const withColumn = (stone: string) => `
    . ${stone} . .
    . X . X
    . X . X
    X . X a
  `;
  expect(foulIn(withColumn('.'))).toBe('double-three');
  expect(foulIn(withColumn('X'))).toBeUndefined();
});

test('a three is false if its straight four would also make a five', () => {
  expect(
    foulIn(`
    . X . .
    . X . .
    . X . X
    . X . X
    X . X a
  `),
  ).toBeUndefined();
});

test('every answer in fouls.tsv', () => {
  const rows = fixtureRows('fouls.tsv');
  expect(rows).toHaveLength(2000);
  for (const [moves, answer = ''] of rows) {
    const expected = answer.split(' ').filter(Boolean).sort();
    expect(forbiddenPoints(positionOf(moves)).sort(), moves).toEqual(expected);
  }
});

test('notation in place of a position is refused, and not read as an empty board', () => {
  expect(() => wuzi.forbiddenPoints('f8g8h9h10/a1c1e1g1/b' as never)).toThrow('parsePosition');
  expect(() => wuzi.isLegal('h8' as never, 'renju', 'h9')).toThrow('parsePosition');
});
