import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generatedOpenings, readOpenings } from '../../../cli/match/openings.ts';
import { parsePosition } from '../../../lib/rules/notation.ts';
import { scratchFile } from '../run-wuzi.ts';

function read(contents: string | Buffer) {
  const file = scratchFile('openings.txt');
  writeFileSync(file, contents);
  return readOpenings(file, 'freestyle', 15);
}

const TYPED = '\ufeff# Two openings\r\n\r\nH8 I9, H7 # Gingetsu\r\nh8h7/i9/W';

test.each([
  ['UTF-8', Buffer.from(TYPED)],
  ['UTF-16 LE', Buffer.from(TYPED, 'utf16le')],
  ['UTF-16 BE', Buffer.from(TYPED, 'utf16le').swap16()],
  ['UTF-16 without a mark', Buffer.from(TYPED.slice(1), 'utf16le')],
])('a typed file in %s reads like a clean one', async (_, bytes) => {
  const book = await read(bytes);
  expect([0, 1, 2].map((pair) => book.forPair(pair).text)).toEqual([
    'h8i9h7',
    'h8h7/i9/w',
    'h8i9h7',
  ]);
  expect(book.id).toBe((await read('h8i9h7\nh8h7/i9/w\n')).id);
  expect(book.id).not.toBe((await read('h8i9h7\n')).id);
});

test.each([
  ['Game 2, move 2: p1 is off the board', 'h8i9j10\nh8p1'],
  ['The board is 15×15; --size chooses.', '8,-3, 6,-4, 5,-4'],
  ['Game 1 is already over.', 'a1b1c1d1e1/h8/w'],
  ['nor a list of moves', '# nothing\n'],
  ['The record has t1, which --size 15 has not.', '(;SZ[20];B[tt])'],
  ['it is larger than 4 MB.', 'h8\n'.repeat(2_000_000)],
])('a bad file is refused with: %s', async (message, contents) => {
  await expect(read(contents)).rejects.toThrow(message);
});

test('without flags the rule and the size are the record’s, and must agree', async () => {
  expect(await readOpenings('(;SZ[19]RU[Renju];B[hh])')).toMatchObject({ rule: 'renju', size: 19 });
  expect(await readOpenings('h8i9')).toMatchObject({ rule: 'freestyle', size: 15 });
  await expect(readOpenings('(;RU[Renju];B[hh])(;B[hh])')).rejects.toThrow('Game 2 is not renju');
});

test('offsets are counted from the centre of the match’s board', async () => {
  expect((await read('0,0, 1,-1, 0,1')).forPair(0).text).toBe('h8i9h7');
});

test('short openings are not taken for one game', async () => {
  expect(await read('h8i9\nh8h9\nh8\n')).toHaveLength(3);
});

test.each([5, 15, 22])('generated openings on size %i are valid, varied and seeded', (size) => {
  const openings = (seed: number) =>
    Array.from({ length: 100 }, (_, pair) => generatedOpenings(seed, size).forPair(pair));
  for (const { text, position } of openings(1)) {
    expect(parsePosition(text, size)).toEqual({ ok: true, value: position });
  }
  expect(new Set(openings(1).map(({ text }) => text)).size).toBe(100);
  expect(openings(1)).toEqual(openings(1));
  expect(openings(1)).not.toEqual(openings(2));
});
