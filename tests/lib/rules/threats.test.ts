import { expect, test } from 'vitest';
import { threatsOf } from '../../../lib/rules/threats.ts';
import { diagram } from './diagram.ts';

test.each([
  ['a X X X b', 'freestyle', 'three', false],
  ['X a X X', 'freestyle', 'three', true],
  ['O X X X X a', 'freestyle', 'four', false],
  ['X X X a X', 'freestyle', 'four', true],
  ['a X X X X b', 'renju', 'open-four', false],
  ['X . X X X X a', 'renju', 'four', false],
  ['X X X a X X', 'freestyle', 'four', true],
] as const)('%s under %s is one %s', (drawing, rule, kind, split) => {
  const { position, marks } = diagram(drawing);
  expect(threatsOf(position, rule, 'black')).toMatchObject([
    { kind, split, points: Object.values(marks) },
  ]);
  expect(threatsOf(position, rule, 'white')).toEqual([]);
});

test.each([
  ['O X X X', 'freestyle'],
  ['O . X X X . O', 'freestyle'],
  ['X . . X X X . . X', 'standard'],
  ['O X X X X . O', 'caro'],
] as const)('%s under %s is no threat', (drawing, rule) => {
  expect(threatsOf(diagram(drawing).position, rule, 'black')).toEqual([]);
});

test("Black's false three is no threat in renju", () => {
  const { position } = diagram(`
    . O . .
    . X . .
    . X . .
    . X . .
    X . X X
  `);
  expect(threatsOf(position, 'standard', 'black')).toHaveLength(1);
  expect(threatsOf(position, 'renju', 'black')).toEqual([]);
});
