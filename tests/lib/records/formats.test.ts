import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { describe, expect, test } from 'vitest';
import { finalPosition } from '../../../lib/records/positions.ts';
import { formatPosition } from '../../../lib/rules/notation.ts';
import { LIB_HEADER, linesOf, read, warningsOf, write } from './records.ts';

const GAME = 'h8 i9 j10';
const PSQ = 'Piskvorky 15x15, 11:11, 0\n8,8,2\n9,7,0\n10,6,31\nOne\nTwo\n-1\n';
const PLAYOK = '[Black "k56"]\n[White "Two"]\n[Result "1-0"]\n[GameType "61,15"]\n\n';
const RIF = `<?xml version="1.0"?>
<database>
<games><game id="1" rule="2" black="7" white="8" bresult="0.5" alt="g7"><move>h8 i9 j10</move><info>a &lt; b</info></game></games>
<rules><rule id="2" name="Soosyrv-8"/></rules>
<players><player id="7" name="One" surname="First"/></players>
</database>`;

const TEXTS = {
  psq: PSQ,
  rec: 'One\nTwo\n7,12,0\n8,11,5\n9,10,9\n0\n',
  sgf: '(;GM[4]SZ[15]\n;B[hh]\n;W[ig]\n;B[jf])\n',
  sav: '15\n15\n3\n7 7\n6 8\n5 9\n',
  rif: RIF,
  moves: '1. h8 i9\n2. j10\n',
  playok: `${PLAYOK}1. h8 i9 2.\nj10 1-0\n`,
  openings: '-3,2, -2,1, -1,0\n',
};

const fullWidth = (text: string) =>
  text.replace(/[!-~]/g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0));

describe.each(Object.entries(TEXTS))('%s', (format, text) => {
  const isMarkup = format === 'sgf' || format === 'rif';
  test.each(
    Object.entries({
      'as it is': text,
      'with a byte-order mark': `\ufeff${text}`,
      'in UTF-16': Buffer.from(`\ufeff${text}`, 'utf16le'),
      'in big-endian UTF-16 without a mark': Buffer.from(text, 'utf16le').swap16(),
      'with CRLF': text.replaceAll('\n', '\r\n'),
      'with CR': text.replaceAll('\n', '\r'),
      'with blank lines': `\n${text.replaceAll('\n', ' \n\n')}`,
      'under a title': `Game A1 2024\n${text}`,
      'under a title in GBK': [0xce, 0xe5, 0xd7, 0xd3, 10, ...Buffer.from(text)],
      ...(format !== 'rif' && { 'in capitals': text.toUpperCase() }),
      ...(!isMarkup && { 'in full width': fullWidth(text) }),
    }),
  )('reads %s, whatever the file is called', (_, source) => {
    expect(read(source, { name: 'game.pos' }).format).toBe(format);
    expect(linesOf(source)).toEqual([GAME]);
  });
});

describe('psq', () => {
  test('the second name is Black when the second player started', () => {
    expect(read(PSQ).games[0].info).toEqual({ black: 'One', white: 'Two' });
    expect(read(PSQ.replace(', 0\n', ', 1\n')).games[0].info).toEqual({
      black: 'Two',
      white: 'One',
    });
  });

  test('the judge’s result is no move and no colour, but its tournament hints at the rule', () => {
    const { games, guesses } = read(`${PSQ}2,Renju15_1`);
    expect([games[0].info.winner, guesses.rule]).toEqual([undefined, 'renju']);
  });

  test.each([
    ['3,21', 'Game 1, move 2: 3,21 is off the board, so the line ends before it.'],
    ['8,8', 'Game 1, move 2: h8 already holds a stone, so the line ends before it.'],
  ])('it opens up to the impossible move %s', (move, warning) => {
    const source = PSQ.replace('9,7', move);
    expect([linesOf(source), warningsOf(source)]).toEqual([['h8'], [warning]]);
  });

  test('an oblong board is widened, and keeps its names of points', () => {
    const source = 'Piskvorky 20x10, 0:0, 0\n1,10\n20,1';
    expect([linesOf(source), read(source).games[0].size]).toEqual([['a1 t10'], 20]);
    expect(warningsOf(source)).toEqual(['Line 1: The 20×10 board was widened to a square.']);
  });
});

test('the size of a rec file is a guess that can be changed', () => {
  expect(read(TEXTS.rec).guesses.size).toBe(20);
  expect(linesOf(TEXTS.rec, { size: 15 })).toEqual(['h3 i4 j5']);
});

describe('SGF', () => {
  test.each([
    ['(;B[hh]W[ig]B[jf])', [GAME]],
    ['Round (1) (;B[hh];;W[ig];B[jf];) (;B[aa])', [GAME, 'a15']],
    ['(;B[hh];W[];B[tt])', ['h8 pass pass']],
    ['(;SZ[20];B[tt])', ['t1']],
    ['(;B[hh](;)(;W[ig]))', ['h8']],
    ['(;B[hh](;W[hh])(;W[ig]))', ['h8']],
    [
      '(;B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea];W[eb])',
      ['a15 a14 b15 b14 c15 c14 d15 d14 e15 e14'],
    ],
  ])('%s', (source, lines) => expect(linesOf(source)).toEqual(lines));

  test('set-up stones may be a rectangle, and either side may move', () => {
    const [game] = read('(;AB[aa:bb]AW[hh]PL[W];AE[aa])').games;
    expect(formatPosition(finalPosition(game))).toBe('b15a14b14/h8/w');
  });

  test.each([
    ['GBK labelled UTF-8, with a backslash for a second byte', 'UTF-8', [0x81, 0x5c], '乗'],
    ['UTF-8 labelled gb2312', 'gb2312', [...Buffer.from('五子')], '五子'],
    ['Big5', 'Big5', [0xb3, 0x5c], '許'],
    ['Windows-1251', 'cp1251', [0xd5, 0xee, 0xe4], 'Ход'],
    ['Latin-1', 'ISO-8859-1', [0x4a, 0x6f, 0x73, 0xe9], 'José'],
  ])('a comment in %s', (_, label, bytes, text) => {
    const source = [...Buffer.from(`(;CA[${label}]C[`), ...bytes, ...Buffer.from('];B[hh])')];
    expect(read(source).games[0].root.notes?.comment).toBe(text);
    expect(linesOf(source)).toEqual(['h8']);
  });

  test.each([
    ['gb18030', '曹冬'],
    ['gb18030', '平衡'],
    ['gb18030', '刘洋'],
    ['gb18030', '杨玥'],
    ['gb18030', '郑镝'],
    ['gb18030', '請先關閉'],
    ...['郑蔚楠', '林鹏', '韩冬', '杨梓', '吴卿琪', '張傑俊', '杰の林', 'ok燕'].map((name) => [
      'gb18030',
      name,
    ]),
    ['windows-1252', 'Seán Töpper'],
    ['windows-1252', 'Black’s win'],
    ['euc-kr', '여기서는 막아야 합니다.'],
    ['windows-1252', 'Jäätma'],
    ['gb18030', '黑胜, '.repeat(20) + '黑胜'],
    ['windows-1252', 'café'],
    ['windows-1252', 'Åke Müller'],
    ['windows-1251', 'Иванов'],
    ['shift_jis', '中村茂'],
    ['big5', '許志豪'],
    ['euc-kr', '김철수'],
  ])('an unlabelled name in %s is guessed: %s', (charset, name) => {
    const create = charset.startsWith('windows') ? createSinglebyteEncoder : createMultibyteEncoder;
    const { games, guesses } = read(create(charset)(`(;SZ[15]PB[${name}];B[hh];W[ig])`));
    expect([games[0].info.black, guesses.charset]).toEqual([name, charset]);
  });

  test('bytes that cannot be decoded are reported', () => {
    const source = [...Buffer.from('(;CA[Shift_JIS]PB['), 0xfd, 0xfd, ...Buffer.from('])')];
    expect(warningsOf(source)[0]).toContain('Some bytes are not text in shift_jis');
  });

  test('a chosen character set outranks a guess, and must be known', () => {
    const source = [...Buffer.from('(;PB['), 0xce, 0xe5, ...Buffer.from('])')];
    expect(read(source, { charset: ' CP1251' }).games[0].info.black).toBe('Ое');
    expect(() => read(source, { charset: 'gbk2' })).toThrow('“gbk2” is not a known character set');
  });

  test('a server’s rule and result are understood, and its own properties kept', () => {
    const [{ rule, info, root }] = read('(;RU[Soosyrv-8]RE[B+Draw]5A[gg][hh])').games;
    expect([rule, info]).toEqual(['renju', { opening: 'Soosyrv-8', winner: 'draw' }]);
    expect(root.notes?.other).toEqual({ '5A': ['gg', 'hh'] });
  });
});

describe('lib', () => {
  test('a leaf ends a line, and its sibling starts the next', () => {
    const [{ root }] = read([...LIB_HEADER, 0x78, 0, 0x69, 0xc0, 0x79, 0, 0, 0x40, 0x0a]).games;
    const [first, second] = root.children[0].children;
    expect([first.move, second.move, second.children[0].move]).toEqual(['i9', 'i8', 'pass']);
  });

  test('a comment has a title, and board text labels the position before its move', () => {
    const texts = Buffer.from('T\bbody\0\0A\0');
    const [{ root }] = read([...LIB_HEADER, 0x78, 0x49, 0, 1, ...texts]).games;
    expect(root.notes).toEqual({ labels: [{ point: 'h8', text: 'A' }] });
    expect(root.children[0].notes).toEqual({ title: 'T', comment: 'body' });
  });

  test('one comment with a stray byte does not spoil the guess for the others', () => {
    const entries = [0x78, 0x08, 0xf6, 0x20, 0, 0, 0x69, 0x48, 0xce, 0xe5, 0xd7, 0xd3, 0, 0];
    expect(read([...LIB_HEADER, ...entries]).guesses.charset).toBe('gb18030');
  });

  test('Chinese is written in GBK, as RenLib expects', () => {
    const { bytes } = write(read('(;B[hh]C[五子])').games, 'lib');
    expect(Buffer.from(bytes).toString('hex')).toContain('cee5d7d3');
  });

  test('the oldest files have no header, and seven-bit comments', () => {
    const [game] = read([0x78, 0x20, 0x70, 0xfd, 0x69, 0x40]).games;
    expect(game.root.children[0].notes?.comment).toBe('på');
    expect(linesOf([0x78, 0, 0x69, 0x40])).toEqual(['h8 i9']);
  });
});

test('pos is never read as text, and text of its length is never read as pos', () => {
  expect(linesOf([3, 0x20, 0xf0, 0x0d])).toEqual(['c13 pass n15']);
  expect(linesOf(GAME.padEnd('h'.charCodeAt(0) + 1))).toEqual([GAME]);
});

test('rif looks up its lists, wherever they stand', () => {
  const [{ rule, info, root }] = read(RIF).games;
  expect([rule, info]).toEqual([
    'renju',
    { black: 'One First', opening: 'Soosyrv-8', winner: 'draw' },
  ]);
  expect(root.notes?.comment).toBe('a < b\nalt: g7');
});

test.each([
  ['a1 b1 c1 black d1', 'Two', 'white'],
  ['a1 b1 c1 white -- d1', 'k56', 'black'],
  ['a1 b1 c1 d1 e1 -- black f1', 'k56', 'black'],
  ['a1 b1 c1 d1 e1 -- white -- f1', 'Two', 'white'],
])('PlayOK’s tags name seats: after %s, Black is %s', (moves, black, winner) => {
  expect(read(PLAYOK + moves).games[0].info).toMatchObject({ black, winner });
});

test.each([
  ['', 'The file is empty.'],
  ['Dear diary', 'This is not a psq'],
  [[0x89, 0x50, 0x4e, 0x47, 0, 1, 2, 3, 9, 9], 'This is not a psq'],
  ['(;B[hh]\n;C[never', 'Line 2, column 3: The file ends before'],
  ['(;B[hh]\n;W[ig] ! )', 'Line 2, column 8: “!” does not belong here.'],
  ['(;SZ[40];B[hh])', 'The board must have from 5 to 22 lines, not “40×40”.'],
  [PSQ.replace('9,7', '9,x'), 'Line 3: “9,x,0” does not belong here.'],
  ['0,0, 1,1\n0,0, 1,1, 2', 'Line 2: An opening is pairs'],
  [RIF.replace('</move>', ''), 'Line 3, column'],
  [[...LIB_HEADER, 0x78, 0x08, 0x41], 'Byte 21: The file ends before'],
  [LIB_HEADER.with(9, 5), 'Version 3.5 is newer'],
  ['(;B[]'.repeat(100_000), 'more than 5,000 levels deep'],
  [[...LIB_HEADER, ...Array(200_000).fill(0)], 'more than 5,000 levels deep'],
  [`<database>${'<a>'.repeat(100_000)}`, 'more than 5,000 levels deep'],
  ['h8'.repeat(20_000), 'Line 1: The line is longer than 20,000 characters.'],
])('unreadable file %# names the cause and the place', (source, message) => {
  expect(() => read(source)).toThrow(message);
});
