import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBook } from '../../../lib/book/book.ts';
import { BookError } from '../../../lib/book/error.ts';
import { COLUMNS, packFile, unpackFile } from '../../../lib/book/file.ts';
import { keyOf } from '../../../lib/book/line.ts';
import { SYMMETRIES, transformPoint } from '../../../lib/rules/symmetry.ts';
import { bookOf, cellsIn, fileOf, pointsIn } from './small-book.ts';

const rule = 'renju';
const LINES = { h8i9j7g8h6: 200, h8i9j7i8i7: -200, h8h9h10i9: 0 };
const book = bookOf(LINES);
const listed = (position: string, from = book) =>
  from.moves({ position, rule }).map(({ move, winRate }) => `${move} ${winRate.toFixed(2)}`);

test('values are backed up by minimax, and are for the side to move', () => {
  expect(listed('h8i9j7g8')).toEqual(['h6 0.73']);
  expect(listed('h8i9j7')).toEqual(['i8 0.73', 'g8 0.27']);
  expect(listed('h8h9')).toEqual(['h10 0.50']);
});

test.each(SYMMETRIES)('a position after a %s has the same moves, turned with it', (symmetry) => {
  const turn = (text: string) => pointsIn(text).map((at) => transformPoint(at, symmetry, 15));
  const moves = book.moves({ position: turn('h8i9j7').join(''), rule });
  expect(moves.map(({ move }) => move)).toEqual(turn('i8g8'));
});

test('symmetric twins are all listed', () => {
  expect(listed('h8h9h10').sort()).toEqual(['g9 0.50', 'i9 0.50']);
  expect(listed('h8')).toHaveLength(8);
});

test('another order of the moves, or a set-up, finds the same position', () => {
  expect(listed('j7g8h8i9')).toEqual(['h6 0.73']);
  expect(listed('h8j7/g8i9/b')).toEqual(['h6 0.73']);
  expect(bookOf({ h8i9j7g8h6: 0, h8g8j7i9h6: 0 }).positions).toBe(7);
});

test.each([
  { position: 'a1', rule },
  { position: 'h8i9j7', rule: 'standard' },
  { position: 'h8i9j7', rule, size: 19 },
  { position: 'h8j7/i9/b', rule },
  { position: 'h8i9j7pass', rule },
  { position: 'a1b1a2b2a3b3a4b4a5', rule },
] as const)('%o is outside the book', (query) => {
  expect([book.moves(query), book.nodes(query)]).toEqual([[], 0]);
});

test('a bad query is refused', () => {
  expect(() => book.moves({ position: 'h8h8', rule })).toThrow('already holds a stone');
});

test('a proof is backed up with its distance, and one refuted move proves nothing', () => {
  const proven = bookOf({ h8i9j7g8h6: 29_991, h8i9j7i8: -40 });
  expect(proven.moves({ position: 'h8i9j7g8', rule })).toEqual([
    { move: 'h6', winRate: 1, winIn: 9 },
  ]);
  expect(proven.moves({ position: 'h8i9j7', rule }).at(-1)).toEqual({
    move: 'g8',
    winRate: 0,
    winIn: -10,
  });
  const [move] = bookOf({ h8i9j7g8h6: 29_991 }).moves({ position: 'h8i9', rule });
  expect(move).not.toHaveProperty('winIn');
});

test('an opening is fair only if it is even after a real search', () => {
  expect(book.fairOpenings(rule).map((each) => keyOf(cellsIn(each.join(''))))).toEqual([
    keyOf(cellsIn('h8h9h10')),
  ]);
  expect(bookOf(LINES, rule, 2000).fairOpenings(rule)).toEqual([]);
});

const file = fileOf(LINES);

test('a file of the first version still reads the same', () => {
  const first = readBook(
    Buffer.from(
      'V1pCSwEAAABe1DG/AAAAAD8AAADjYmBgYAViNjTMxMDIyMjEwPD/f0FCYH7hfyDoawCKMwQEHACCExY/gYDhPwA=',
      'base64',
    ),
  );
  expect(listed('h8i9j7', first)).toEqual(['i8 0.73', 'g8 0.27']);
});

test.each([
  [file.subarray(0, 5), 'truncated'],
  [file.subarray(0, -1), 'checksum is wrong'],
  [file.with(4, 2), 'has version 2'],
  [new TextEncoder().encode('<!doctype html><title>Not found</title>'), 'not a Wuzi book'],
  ['text' as never, 'Uint8Array'],
])('a bad file is refused with its cause: %#', (bytes, cause) => {
  expect(() => readBook(bytes)).toThrow(cause);
});

test('a change to any byte is noticed', () => {
  for (const [at, byte] of file.entries()) {
    expect(() => readBook(file.with(at, byte ^ 1))).toThrow(BookError);
  }
});

test('nonsense under a good checksum is refused, or gives moves on empty points', () => {
  const { columns } = unpackFile(file);
  const change = fc.tuple(fc.constantFrom(...COLUMNS), fc.nat(), fc.nat(255));
  const property = fc.property(change, ([name, at, byte]) => {
    const column = columns[name].with(at % columns[name].length, byte);
    const changed = packFile({ weightsId: 0, columns: { ...columns, [name]: column } });
    let moves: string[] = [];
    try {
      moves = readBook(changed)
        .moves({ position: 'h8i9j7', rule })
        .map(({ move }) => move);
    } catch (error) {
      expect(error).toBeInstanceOf(BookError);
    }
    for (const move of moves) expect(move).toMatch(/^(?!h8|i9|j7)[a-o]\d+$/);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
