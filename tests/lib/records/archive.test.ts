import { gzipSync } from 'node:zlib';
import { strToU8, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { expect, test } from 'vitest';
import { MAX_ARCHIVE_MB, MAX_FILES_IN_ARCHIVE } from '../../../lib/records/limits.ts';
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
  const gzip = Buffer.concat(Array(MAX_ARCHIVE_MB / 4 + 1).fill(gzipSync(Buffer.alloc(2 ** 22))));
  const manyParts = Buffer.concat(Array(MAX_FILES_IN_ARCHIVE + 1).fill(gzipSync('')));
  for (const bytes of [zip, gzip, manyParts])
    expect(() => read(bytes)).toThrow('expands to more than 64 MB');
});

test('a gzip file that is cut short is damaged, whatever size its last bytes seem to state', () => {
  const gzip = gzipSync(Buffer.alloc(2 ** 18, 7), { level: 0 });
  expect(() => read(gzip.subarray(0, 2 ** 17))).toThrow('The archive is damaged');
});

test('a zip file that holds more than it says is damaged', () => {
  const zip = Buffer.from(zipOf({ 'a.txt': GAME }));
  zip.writeUInt32LE(4, zip.indexOf('PK\x01\x02') + 24);
  expect(() => read(zip)).toThrow('The archive is damaged');
});

test('a gzip file that is padded with zeros is read', () => {
  expect(linesOf(Buffer.concat([gzipSync(GAME), Buffer.alloc(512)]))).toEqual([GAME]);
});

test('a zip file that was streamed is read, even with another zip file in it', () => {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((_, piece) => pieces.push(piece));
  for (const [file, bytes] of [
    [new ZipDeflate('a/'), strToU8('')],
    [new ZipDeflate('a/b'), strToU8(GAME)],
    [new ZipDeflate('table.xlsx', { level: 0 }), zipOf({ 'xl/workbook.xml': '<a/>' })],
    [new ZipPassThrough('c'), strToU8(GAME)],
  ] as const) {
    zip.add(file);
    file.push(bytes, true);
  }
  zip.end();
  expect(linesOf(Buffer.concat(pieces))).toEqual([GAME, GAME]);
});

test('a zip file whose sizes and offsets stand in Zip64 fields is read', () => {
  // As `zip -fz` writes it.
  const zip = Buffer.from(
    'UEsDBC0AAAAAAB2knV0BaMlC//////////8FABQAYS50eHQBABAADAAAAAAAAAAMAAAAAAAAAGg4IGk5IGoxMCBnN1BLAQIeAy0AAAAAAB2knV0BaMlCDAAAAP////8FAAwAAAAAAAEAAACkgQAAAABhLnR4dAEACAAMAAAAAAAAAFBLBgYsAAAAAAAAAB4DLQAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAA/AAAAAAAAAEMAAAAAAAAAUEsGBwAAAACCAAAAAAAAAAEAAABQSwUGAAAAAAEAAQA/AAAA/////wAA',
    'base64',
  );
  expect(linesOf(zip)).toEqual([GAME]);
});

test('a damaged entry does not end the directory in silence', () => {
  const zip = Buffer.from(zipOf({ 'a.txt': GAME, 'b.txt': GAME }));
  zip[zip.lastIndexOf('PK\x01\x02')] = 0;
  expect(() => read(zip)).toThrow('The archive is damaged');
});
