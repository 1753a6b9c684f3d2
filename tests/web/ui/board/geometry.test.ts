import { expect, test } from 'vitest';
import { starPoints } from '../../../../lib/rules/point.ts';
import { endsOf, pointAfterKey } from '../../../../web/ui/board/geometry.ts';

test('15×15 has five star points, and an even board has none in the centre', () => {
  expect(starPoints(15).sort()).toEqual(['d12', 'd4', 'h8', 'l12', 'l4']);
  expect(starPoints(20)).toHaveLength(4);
  expect(starPoints(5)).toEqual(['c3']);
});

test('keys move the cursor and stop at the edge', () => {
  expect(pointAfterKey('h8', 'ArrowUp', 15)).toBe('h9');
  expect(pointAfterKey('a1', 'ArrowLeft', 15)).toBe('a1');
  expect(pointAfterKey('h8', 'End', 22)).toBe('v8');
  expect(pointAfterKey('h8', 'Tab', 15)).toBeUndefined();
});

test('a line runs between its outermost points, in whatever order they come', () => {
  expect(endsOf(['b2', 'd4', 'a1'], 5)).toEqual([
    { x: 0, y: 4 },
    { x: 3, y: 1 },
  ]);
});
