import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { MAX_FILE_MB } from '../../../lib/records/limits.ts';
import { linesOf, read, warningsOf } from './records.ts';
import { SAMPLES, zipOf } from './samples.ts';

const GAME = 'h8 i9 j10 g7';

test('a zip file gives the games of all its files, and names those that it leaves out', () => {
  const zip = zipOf({
    'round 1/': '',
    'round 1/a.txt': `Rule: Renju\n${GAME}`,
    '__MACOSX/._a.txt': '\0\u0005',
    'table.html': '<html>',
    'b.pos': Uint8Array.of(1, 0x70),
    'c.txt': 'h8 h8 h9',
  });
  expect(read(zip).games.map(({ rule, info }) => `${info.title} ${rule}`)).toEqual([
    'round 1/a.txt renju',
    'b.pos renju',
    'c.txt freestyle',
  ]);
  expect(warningsOf(zip)).toEqual([
    expect.stringMatching(/^table.html: This part was left out. This is not a psq/),
    'c.txt: Game 3, move 2: h8 already holds a stone, so the line ends before it.',
  ]);
});

test('gzip is read as what it holds, in one part or several', () => {
  expect(read(gzipSync(SAMPLES.rif)).format).toBe('rif');
  expect(linesOf(Buffer.concat([gzipSync('h8 i9 '), gzipSync('j10 g7')]))).toEqual([GAME]);
});

test.each([
  [zipOf({ 'wuzi.json': '{}' }), 'This is a backup'],
  [zipOf({ 'xl/workbook.xml': '' }), 'save its table as CSV'],
  [zipOf({ 'a.gz': gzipSync(GAME) }), 'a.gz: An archive within another'],
  [zipOf({ 'a.sgf': '(;B[hh' }), 'a.sgf: Line 1, column 4: The file ends'],
  [zipOf({ 'a.txt': GAME }).subarray(0, 60), 'The archive is damaged'],
  [zipOf({}), 'The file holds no games.'],
])('archive %# is refused with its cause', (bytes, message) => {
  expect(() => read(bytes)).toThrow(message);
});

test('an archive is refused when it says, or turns out, to expand past the limit', () => {
  const zip = Buffer.from(zipOf({ 'a.txt': GAME }, 0));
  zip.writeUInt32LE(2 ** 30, zip.indexOf('PK\x01\x02') + 24);
  const gzip = Buffer.concat(Array(MAX_FILE_MB / 4 + 1).fill(gzipSync(Buffer.alloc(2 ** 22))));
  const frank = gzipSync(Buffer.alloc(2 ** 18), { level: 0 });
  frank.writeUInt32LE(2 ** 28, frank.length - 4);
  for (const bytes of [zip, gzip, frank])
    expect(() => read(bytes)).toThrow('expands to more than 128 MB');
});

test('a gzip file whose parts hide their sizes is refused by what comes out', () => {
  const part = gzipSync(Buffer.alloc(2 ** 22));
  const byAnotherProgram = Buffer.from(part).fill(11, 9, 10);
  expect(() =>
    read(Buffer.concat([byAnotherProgram, ...Array(MAX_FILE_MB / 4).fill(part)])),
  ).toThrow('more than 128 MB');
});

test('a zip file that holds more than it says is damaged', () => {
  const zip = Buffer.from(zipOf({ 'a.txt': GAME }));
  zip.writeUInt32LE(4, zip.indexOf('PK\x01\x02') + 24);
  expect(() => read(zip)).toThrow('The archive is damaged');
});

test('a gzip file that is padded with zeros is read', () => {
  expect(linesOf(Buffer.concat([gzipSync(GAME), Buffer.alloc(512)]))).toEqual([GAME]);
});
