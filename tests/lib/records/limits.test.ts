import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fnv1a } from '../../../lib/base/hash.ts';
import { readLink, writeLink } from '../../../lib/records/link.ts';
import { bareTokens, tokenise, type Token } from '../../../lib/records/lists/tokens.ts';
import { readRecords, scanRecords } from '../../../lib/records/read.ts';
import { WRITE_FORMATS } from '../../../lib/records/write-formats.ts';
import { writeRecords } from '../../../lib/records/write.ts';
import { LIB_HEADER, read, write } from './records.ts';

const boardsOf = (property: string, count: number) =>
  `(;SZ[22]${`(;${property}[aa:vv])`.repeat(count)})`;

function linkTo(sgf: string) {
  const data = deflateRawSync(sgf, { level: 9 }).toString('base64url');
  return `1.${fnv1a(data).toString(36)}.${data}`;
}

test.each([
  ['marks', boardsOf('TR', 87_000)],
  ['set-up stones', boardsOf('AB', 87_000)],
  ['empty variations', `(;${'()'.repeat(200_000)})`],
])('a short link that swells into too many %s is refused', (_, sgf) => {
  expect(readLink(linkTo(sgf))).toMatchObject({ error: { code: 'link-too-long' } });
});

test('no link is written that would be refused', () => {
  const [fits, tooMany] = [200, 210].map((count) => read(boardsOf('TR', count)).games[0]);
  const link = writeLink(fits);
  expect(link.ok && readLink(link.value)).toMatchObject({ ok: true });
  expect(writeLink(tooMany)).toMatchObject({ error: { code: 'link-too-long' } });
});

const LONG = 'x'.repeat(1_000_001);
const namedOften = `<database><player id="1" name="${'x'.repeat(100_000)}"/>${'<game black="1"/>'.repeat(100)}</database>`;

test.each<[string, string, string | number[]]>([
  ['rectangles of marks', 'expands-too-far', boardsOf('TR', 1000)],
  ['rectangles of stones', 'expands-too-far', boardsOf('AW', 1000)],
  ['a long name in every game', 'expands-too-far', namedOften],
  ['a huge SGF comment', 'text-too-long', `(;C[${LONG}])`],
  ['a huge lib comment', 'text-too-long', [...LIB_HEADER, 0x78, 0x48, ...Buffer.from(LONG), 0]],
  ['an endless SGF line', 'too-deep', `(;${';B[hh]'.repeat(6000)})`],
  ['an endless psq game', 'too-deep', `Piskvorky 15x15\n${'8,8\n'.repeat(6000)}`],
  ['an endless sav game', 'too-deep', `15\n15\n1\n${'7 7\n'.repeat(6000)}`],
  ['an endless PlayOK game', 'too-deep', `[Black "a"]\n${'-- --\n'.repeat(11_000)}`],
  ['endless words before a move', 'unknown-format', `${'some words\n'.repeat(10_001)}h8 i9 j10`],
  ['an endless listed game', 'too-deep', 'h8\n'.repeat(6000)],
])('a file with %s is refused as %s', (_, code, source) => {
  const outcome = readRecords(typeof source === 'string' ? source : Uint8Array.from(source));
  expect(outcome.ok || outcome.error.code).toBe(code);
});

test.each([
  ['SGF', '', '(;;)'],
  ['move list', '', 'h8i9j7\n'],
  ['PlayOK export', '', '[A "a"]\n'],
  ['rif file', '<database>', '<game/>'],
])('too many games in one %s are refused before any is built', (_, start, game) => {
  let built = 0;
  const outcome = scanRecords(start + game.repeat(500_001), {}, () => built++);
  expect([outcome.ok || outcome.error.code, built]).toEqual(['too-many-games', 0]);
});

test('the games of a large file stay packed until used, and then act as any other', () => {
  const sgf = `(;PB[One];B[hh]C[${'x'.repeat(1000)}](;W[ig])(;W[aa]))`;
  const [plain] = read(sgf).games;
  const { games } = read(sgf.repeat(300));
  expect(Object.getOwnPropertyDescriptor(games[1], 'root')?.value).toBeUndefined();
  expect([games[1], { ...games[2] }, structuredClone(games[3])]).toEqual([plain, plain, plain]);
  games[4].root.children = [];
  games[5].root = games[4].root;
  expect([games[4].root.children, games[5].root.children]).toEqual([[], []]);
});

test('the quick way through a line of moves agrees with the general one', () => {
  const pieces = ['h8', 'H1', 'v22', 'w1', 'a23', '0', '1', '12.', '3. ', ' ', ',', ' 1-0', '0-1'];
  const lines = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((line) => line.join(''));
  const meaning = (tokens?: Token[]) =>
    tokens?.map(({ text: _text, column: _at, ...rest }) => rest);
  const agrees = (line: string) =>
    void expect(meaning(bareTokens(line))).toEqual(meaning(tokenise(line)));
  const bareLines = lines.filter((line) => bareTokens(line) !== undefined);
  fc.assert(fc.property(bareLines, agrees), { seed: 1, numRuns: 1000 });
});

test.each(WRITE_FORMATS)('a generator is written to %s as an array is', (format) => {
  const { games } = read('(;B[hh];W[ig])(;PB[One];B[aa]C[note])');
  const written = writeRecords(games.values(), format);
  expect(written).toEqual({ ok: true, value: write(games, format) });
});
