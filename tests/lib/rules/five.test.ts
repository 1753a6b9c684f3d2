import { expect, test } from 'vitest';
import { canStillWin, isDeadPosition } from '../../../lib/rules/dead-position.ts';
import { findWin, winningLine, wouldWin } from '../../../lib/rules/five.ts';
import { RULES } from '../../../lib/rules/rule.ts';
import { diagram, positionOf } from './diagram.ts';

test.each([
  ['X X X X', []],
  ['X X X X X', RULES],
  ['O X X X X X', RULES],
  ['O X X X X X . O', RULES],
  ['O X X X X X O', ['freestyle', 'standard', 'renju']],
  ['X X X X X X', ['freestyle', 'caro']],
  ['O O O O O O', ['freestyle', 'renju', 'caro']],
  ['O X X X X X X O', ['freestyle', 'caro']],
])('%s wins under %j', (drawing, rules) => {
  const { position } = diagram(drawing);
  expect(RULES.filter((rule) => findWin(position, rule))).toEqual(rules);
});

test('the edge does not block a five in caro', () => {
  const { position } = diagram('X X X X X O', { corner: true });
  expect(findWin(position, 'caro-exact')?.colour).toBe('black');
});

test.each(['a1b2c3d4e5', 'a5b4c3d2e1', 'e1e2e3e4e5'])('%s is reported as the line', (line) => {
  const position = positionOf(`${line}//w`, 5);
  expect(findWin(position, 'standard')?.line.join('')).toBe(line);
});

test('a row does not wrap around the board, and an empty point has no line', () => {
  const position = positionOf('m1n1o1a2b2//w');
  expect(findWin(position, 'freestyle')).toBeUndefined();
  expect(winningLine(position, 'freestyle', 'h8')).toBeUndefined();
});

test('a five wins beside an overline on another line', () => {
  expect(wouldWin(positionOf('e8f8g8i8j8h4h5h6h7//b'), 'standard', 'h8', 'black')).toBe(true);
});

test('a position is dead once every five holds both colours', () => {
  const black = 'a1b3c5d2e4c3';
  expect(isDeadPosition(positionOf(`${black}/b1c2d4e5a3/b`, 5), 'freestyle')).toBe(false);
  expect(isDeadPosition(positionOf(`${black}/b1c2d4e5a3a5/b`, 5), 'freestyle')).toBe(true);
});

test('a gap that can only make an overline keeps nobody alive under exactly five', () => {
  const position = positionOf('a1b1c1e1f1/a3b5c2d4e6f3b2c4d6e3f5a4b3c6d2e5/b', 6);
  expect(canStillWin(position, 'freestyle', 'black')).toBe(true);
  expect(canStillWin(position, 'standard', 'black')).toBe(false);
});
