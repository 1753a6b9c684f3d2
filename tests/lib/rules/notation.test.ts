import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  describeParseError,
  formatPosition,
  MAX_NOTATION_LENGTH,
  parseMoves,
  parsePosition,
} from '../../../lib/rules/notation.ts';
import { allPoints } from '../../../lib/rules/point.ts';
import { positionOf } from './diagram.ts';

test.each([
  'h8i9passh10',
  'H8 I9 PASS H10',
  '\uFEFFh8,\r\ni9;\r\npass-h10\r\n',
  '1. h8 2. i9 3) pass 4.h10',
  'ｈ８，ｉ９、pass ｈ１０',
])('%j reads like clean notation', (text) => {
  expect(parseMoves(text, 15)).toEqual({ ok: true, value: ['h8', 'i9', 'pass', 'h10'] });
});

test('a pass hands over the move, and column p is not a pass', () => {
  expect(formatPosition(positionOf('p1passp2', 20))).toBe('p1p2//w');
});

test.each([
  ['h8p1', 15, '"p1" at column 3 is off the 15×15 board.'],
  ['h0', 15, '"h0" at column 1 is off the 15×15 board.'],
  ['h8\n h8', 15, '"h8" at line 2, column 2 already holds a stone.'],
  ['h8 hello', 15, '"hello" at column 4 is not a point such as h8.'],
  ['h8/h8/b', 15, '"h8" at column 4 already holds a stone.'],
  ['h8/pass/b', 15, '"pass" at column 4 is not a point'],
  ['h8/i9/x', 15, '"x" at column 7 is not a side to move'],
  ['h8/i9', 15, 'A set-up position is'],
  ['h8/i9/', 15, 'A set-up position is'],
  ['', 23, 'from 5 to 22, not 23'],
])('%j on size %i is refused', (text, size, message) => {
  expect(() => positionOf(text, size)).toThrow(message);
});

test('overlong text is refused', () => {
  const parsed = parseMoves(' '.repeat(MAX_NOTATION_LENGTH + 1), 15);
  expect(parsed).toEqual({ ok: false, error: { code: 'too-long' } });
});

test('any position survives being written and read', () => {
  const colour = fc.constantFrom('black' as const, 'white' as const);
  const stone = fc.tuple(fc.constantFrom(...allPoints(22)), colour);
  fc.assert(
    fc.property(fc.array(stone), colour, (stones, toMove) => {
      const position = { size: 22, stones: new Map(stones), toMove };
      expect(positionOf(formatPosition(position), 22)).toEqual(position);
    }),
    { seed: 1 },
  );
});

test('any text gives a position or a sentence', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'h81/ bwpas.\n黑') }), (text) => {
      const parsed = parsePosition(text, 15);
      if (parsed.ok) expect(parsed.value.size).toBe(15);
      else expect(describeParseError(parsed.error)).toMatch(/\.$/);
    }),
    { seed: 1, numRuns: 500 },
  );
});
