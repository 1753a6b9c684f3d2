import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { describe, expect, test } from 'vitest';
import { writeLink } from '../../../lib/records/link.ts';
import { puzzleOf } from '../../../lib/records/puzzle.ts';
import { formatPosition } from '../../../lib/rules/notation.ts';
import { read, warningsOf, write } from './records.ts';
import { SAMPLES, summaryOf } from './samples.ts';

const summariesOf = (source: string | Iterable<number>) => read(source).games.map(summaryOf);
const GAME = 'h8 i9 j10 g7';

describe.each([
  ['strings', 'json', [GAME, 'a1 b2 c3 d4']],
  ['stones', 'json', ['h8i8/g9/w', 'd4/e5/b']],
  ['puzzles', 'json', ['f8g8/f9g10/w']],
  ['table', 'table', [GAME, 'h8 h9 i9']],
  ['rows', 'table', [GAME, 'h8 h9 i9']],
  ['c5', 'c5', [GAME]],
  ['bdt', 'bdt', [GAME, 'h8 h9']],
  ['diagram', 'diagram', ['b4c3e1/c4c2/w']],
  ['points', 'moves', [GAME]],
  ['gomocalc', 'link', [GAME]],
  ['renjuNote', 'link', [`a1//b ${GAME}`]],
] as const)('%s', (name, format, expected) => {
  const text = SAMPLES[name];
  test.each(
    Object.entries({
      'as it is': text,
      'in UTF-16': Buffer.from(`\ufeff${text}`, 'utf16le'),
      'in GBK': createMultibyteEncoder('gbk')(text),
      'with CRLF and blank lines': `\r\n${text.replaceAll('\n', ' \r\n\r\n')}`,
      'under a title': `Club night 2024\nExported today\n${text}`,
      'in a Markdown fence': `\`\`\`\n${text}\`\`\`\n`,
    }),
  )('reads %s', (_, source) => {
    expect([read(source).format, summariesOf(source)]).toEqual([format, expected]);
  });
});

describe('JSON', () => {
  test.each([
    ['["h8","i9","j10","g7"]', [GAME]],
    ['[["h8","i9","j10","g7"], ["h8"]]', [GAME, 'h8']],
    ['{"black": "k56", "white": "A1", "moves": ["h8","i9","j10","g7"]}', [GAME]],
    ['var games = {"games": ["h8i9j10g7", "a1b2"]};', [GAME, 'a1 b2']],
    ['[{"black": ["h8","h7"], "white": ["i9"], "toMove": "black"}]', ['h8h7/i9/b']],
    ['{"position": "h8h7/i9/w", "solution": "h6 h9"}', ['h8h7/i9/w h6 h9']],
    ['{"moves": "h8i9", "solution": ["j10"]}', ['h8/i9/b j10']],
    ['{"puzzles": [{"mode": 0}, {"stones": "H8I9", "side": 2, "mode": 64}]}', ['h8/i9/w']],
    ['{"size": 6, "mode": 64, "side": 1, "blackStones": "A15F10"}', ['a6f1//b']],
    ['{"data": [{"moves": "h8i9j10g7"}, {"moves": "a1b2"}]}', [GAME, 'a1 b2']],
    ['{"moves": "h8i9j10g7"}\r\n{"moves": "a1b2"}', [GAME, 'a1 b2']],
    [
      '{"black": {"name": "Li"}, "moves": [{"color": "B", "pos": "h8"}, {"color": "W", "pos": "i9"}]}',
      ['h8 i9'],
    ],
    [
      '{"stones": {"black": ["h8"], "white": ["i9"]}, "player": "white", "answer": "j9"}',
      ['h8/i9/w j9'],
    ],
    ['{"stones": ["H8,1", "I9,2"], "title": "白先胜"}', ['h8/i9/w']],
    ['{"moves": "h8i9", "type": "VCF"}', ['h8/i9/b']],
    ['{"board": [".....", ".XO..", ".....", ".....", "....."], "turn": 2}', ['b4/c4/w']],
    [
      '{"board": [[0,0,0,0,0], [0,1,-1,0,0], [0,0,0,0,0], [0,0,0,0,0], [0,0,0,0,null]]}',
      ['b4/c4/b'],
    ],
    ['{"size": "6.0", "mode": "64", "side": "Ｗhite.", "blackStones": "A15F10"}', ['a6f1//w']],
    ['{"stones": "H8A0H9", "side": 1, "mode": 64}', ['h8h9//b']],
  ])('%s', (source, expected) => {
    expect([summariesOf(source), warningsOf(source)]).toEqual([expected, []]);
  });

  test.each([
    ['["h8i9j10"\n "a1b2c3"]', 'Line 2, column 2: The JSON is damaged (comma expected).'],
    ['"h8i9j10", "a1b2c3"]', 'Line 1, column 10: The JSON is damaged'],
    ["['h8i9j10', 'a1b2c3']", 'Line 1, column 2: The JSON is damaged'],
    ['{"a": "h8 i9 j10"}', 'Line 1, column 1: This JSON is not a game'],
    ['{"sgf": "(;B[hh])"}', 'This JSON is not a game'],
    ['[[7,7],[8,8]]', 'Line 1, column 3: This JSON is not a game'],
    ['{"moves": "h8 i9", "moves": "a1 a2"}', '“moves” does not belong here.'],
    ['{"moves": "h8 i9", "record": "a1 a2"}', '“record” does not belong here.'],
    ['{"black": "h8 i8 jj9", "white": "h9 i9"}', '“jj9” does not belong here.'],
    ['{"moves": [112, 113, 97]}', 'This JSON is not a game'],
    ['{"stones": [{"x": 7, "y": 7, "color": 0}]}', 'This JSON is not a game'],
    ['{"board": [".....", ".XO.", ".....", ".....", "....."]}', 'column 21: The drawn board'],
    ['["h8","i9","x"]', 'Line 1, column 12: “x” does not belong here.'],
    [
      '{"blackStones": "h8", "whiteStones": "h8"}',
      'The stone on h8 is off the board, or given twice.',
    ],
    ['['.repeat(100_000), 'nests more than 32 deep'],
  ])('case %# is refused with its cause and place', (source, message) => {
    expect(() => read(source)).toThrow(message);
  });

  test.each([
    ['{"moves": [[7,7], [8,6], [9,5], [6,8]]}', GAME],
    ['{"black": [[7,7]], "white": [[8,6]], "solution": [9,5]}', 'h8/i9/b j10'],
    ['{"size": 19, "stones": [{"row": 7, "col": 7, "color": "black"}]}', 'h12//w'],
  ])('points as numbers are read, with a warning: %s', (source, expected) => {
    expect([summariesOf(source), warningsOf(source)]).toEqual([
      [expected],
      [expect.stringContaining('from 0 at the top left')],
    ]);
  });

  test('a key that is not understood, and a faulty problem among others, are reported', () => {
    const source = '[{"stones": "h8", "mover": "black"},\n{"stones": "h8h8"}]';
    expect(warningsOf(source)).toEqual([
      'Line 1, column 28: “mover” is not part of a game, and was left out.',
      'This part was left out. Line 2, column 1: The stone on h8 is off the board, or given twice.',
    ]);
  });

  test('a problem has its stones, side, rule, title, goal and solution, also after SGF', () => {
    const source = SAMPLES.puzzles.replace(
      '"mode"',
      '"solution": "h8 h9", "labels": ["A1,x"], "mode"',
    );
    const [game] = read(source).games;
    const { position, ...rest } = puzzleOf(game);
    expect(formatPosition(position)).toBe('f8g8/f9g10/w');
    expect(rest).toEqual({ title: 'Club', rule: 'renju', goal: 'vcf', solution: ['h8', 'h9'] });
    expect(game.root.notes?.labels).toEqual([{ point: 'a1', text: 'x' }]);
    expect(read(write([game], 'sgf').bytes).games).toEqual([game]);
  });
});

describe('a table', () => {
  test.each([
    'Li,Wang,1-0,h8 i9 j10 g7',
    'Li;Wang;1-0;h8i9j10g7;;',
    'Li\tWang\t1-0\th8\ti9\tj10\tg7',
    '"Li","Wang","1-0","1. h8 i9\n2. j10 g7"',
    'sep=;\nMoves;White;Black;Result\nh8 i9 j10 g7;Wang;Li;1-0',
    'Black,White,Winner,Moves\nLi,Wang,Li,h8,i9,j10,g7',
    'Black,White,Result,1,2,3,4\nLi,Wang,Black,h8,i9,j10,g7',
    '黑方,白方,结果,棋谱\nLi,Wang,黑胜,h8 i9 j10 g7',
    '| Black | White | Result | Moves |\n|---|---|---|---|\n| Li | Wang | 1-0 | h8 i9 j10 g7 |',
  ])('%j gives the players, the result and the moves', (source) => {
    const { games, warnings } = read(source);
    expect([games.map(summaryOf), games[0].info, warnings]).toEqual([
      [GAME],
      { black: 'Li', white: 'Wang', winner: 'black' },
      [],
    ]);
  });

  test('a player or an opening may be named like a point', () => {
    const { games } = read(`A1,B2,1-0,${GAME}\nLi,Wang,0-1,D4,${GAME}`);
    expect([games.map(summaryOf), games[0].info.white]).toEqual([[GAME, GAME], 'B2']);
  });

  test('a score sheet is one game', () => {
    expect(summariesOf('No,Black,White\n1,h8,i9\n2,j10,g7')).toEqual([GAME]);
    expect(summariesOf('No,Moves\n1,h8 i9\n2,j10 g7')).toEqual([GAME]);
  });

  test.each([
    ['Black,Moves\nLi,h8 i9 j10\nWang,h8 ii9', 'Line 3: “ii9” does not belong here.'],
    ['Black,Moves\nLi,h8 i9 j10\nWang,"h8 i9', 'Line 3: A quotation mark'],
    ['"h8 i9 j10","a1 b2 c3"', 'does not belong here.'],
  ])('%j is refused', (source, message) => expect(() => read(source)).toThrow(message));
});

describe('a drawn board', () => {
  const ROWS = ['.....', '.XO..', '..X..', '..O..', '....X'];
  const drawn = (change: (row: string, index: number) => string) => ROWS.map(change).join('\n');
  const withSigns = (signs: string) => (row: string) =>
    row.replace(/./g, (sign) => signs['.XO'.indexOf(sign)]);

  test.each([
    drawn((row) => row),
    drawn((row) => row.toLowerCase()),
    drawn(withSigns('┼●○')),
    drawn(withSigns('-#O')),
    drawn((row) => [...withSigns('012')(row)].join(' ')),
    drawn((row) => [...withSigns('+XO')(row)].join('-')),
    `+-----------+\n${drawn((row) => `| ${[...row].join(' ')} |`)}\n+-----------+`,
    `  0 1 2 3 4\n${drawn((row, index) => `${index} ${[...row].join(' ')}`)}`,
    `\`\`\`\n  abcde\n${drawn((row, index) => `${5 - index} ${row} ${5 - index}`)}\n  abcde\n\`\`\``,
  ])('%j', (source) => {
    expect([summariesOf(source), warningsOf(source)]).toEqual([['b4c3e1/c4c2/w'], []]);
  });

  test('each board has its own words, side and solution', () => {
    const board = drawn((row) => row);
    const source = `Rule: renju\n1. 黑先 VCF\n${board}\n答案：d2 a5\n-----\n2. O to play\n${board}`;
    const [first, second] = read(source).games.map(puzzleOf);
    expect(first).toMatchObject({ rule: 'renju', goal: 'vcf', solution: ['d2', 'a5'] });
    expect([first.position.toMove, second.position.toMove]).toEqual(['black', 'white']);
    expect(second.title).toBe('2. O to play');
  });

  test.each(['gbk', 'big5', 'shift_jis'])('may be in %s, with no label', (charset) => {
    const rows = Array.from({ length: 15 }, (_, row) =>
      `├${'┼'.repeat(13)}┤`.replace(RegExp(`(?<=^.{${row}}).`), row % 2 ? '○' : '●'),
    );
    const text = `第一題 白先勝\n${rows.join('\n')}`;
    expect(summariesOf(createMultibyteEncoder(charset)(text))).toEqual(summariesOf(text));
  });

  test('a part of a board is placed by its coordinates', () => {
    const source = `${drawn((row, index) => `${10 - index} ${row}`)}\n fghij`;
    expect(summariesOf(source)).toEqual(['g9h8j6/h9h7/w']);
    expect(warningsOf(source)[0]).toContain('Only part of a board');
  });

  test('a row of another length is refused', () => {
    expect(() => read(drawn((row, index) => (index === 3 ? `${row}.` : row)))).toThrow(
      'Line 4: The drawn board',
    );
  });
});

test('a contest record and a bdt line give their players and result', () => {
  expect(read(SAMPLES.c5).games[0].info).toEqual({
    ...{ black: '甲队', white: '乙队', winner: 'white' },
    ...{ date: '2024.05.01 09:30', place: '某市', event: '2024 校赛' },
  });
  const [{ info, root }] = read(SAMPLES.bdt).games;
  expect(info).toEqual({
    black: 'Aino',
    white: 'Boris',
    winner: 'black',
    date: '2003',
    event: 'Spring Cup',
  });
  expect(root.notes?.comment).toBe('alt: j7\nswap: R');
});

describe('a link', () => {
  test('may stand in a sentence, be escaped, or let White start', () => {
    expect(summariesOf('See (gomocalc.com/#/h8i9j10g7).')).toEqual([GAME]);
    const [{ root }] = read('https://renju-note.com/#g%3AH8I9%2Co%3Ai').games;
    expect(root.children[0].colour).toBe('white');
  });

  test('may be Wuzi’s own', () => {
    const { games } = read('(;RU[Renju];B[hh]C[x])');
    const link = writeLink(games[0]);
    expect(read(`http://localhost/#/analyse/link/${link.ok && link.value}`).games).toEqual(games);
  });

  test('of another site is refused, unless it only stands beside moves', () => {
    expect(() => read('https://example.com/game/a1/h8i9')).toThrow('downloads nothing');
    expect(summariesOf(`From https://example.com/\n${GAME}`)).toEqual([GAME]);
  });
});

test.each([
  `Rule: Renju\nSize: 19\n${GAME}`,
  `规则：有禁手\n棋盘：19路\n${GAME}`,
  `[Rule "Renju"]\n[Size "19"]\n${GAME}`,
  `[Black "Li"]\n[Rule "Renju"]\n[BoardSize "19"]\n${GAME}`,
  `# rule = renju, board size = 19x19\n${GAME}`,
  `Final (Rule: Renju Size: 19)\n${GAME}`,
  `${GAME}\nRule: Renju\nSize: 19`,
  `Rule,Renju\nSize,19\nLi,Wang,1-0,${GAME}`,
  `Rule,Size,Moves\nrenju,19,${GAME}`,
  `{"rule": "renju", "size": 19, "games": ["${GAME}"]}`,
  'Rule: Renju\nSize: 19\n7,11\n8,10\n9,9\n6,12',
  'Rule: Renju\nSize: 19\n7,11 8,10 9,9 6,12',
  'Rule: Renju\nSize: 19\n-2,2, -1,1, 0,0, -3,3',
])('the rule and the size that %j states are used', (source) => {
  const { games, guesses } = read(source, { rule: 'caro', size: 20 });
  expect(games.map((game) => [game.rule, game.size, summaryOf(game)])).toEqual([
    ['renju', 19, GAME],
  ]);
  expect([guesses.rule, guesses.size]).toEqual([undefined, undefined]);
});

test('a stated rule holds until the next, and one that is unknown is reported', () => {
  const source = `Rule: Renju\n${GAME}\n${GAME}\nRule: Pente\n${GAME}`;
  expect(read(source).games.map(({ rule }) => rule)).toEqual(['renju', 'renju', 'freestyle']);
  expect(warningsOf(source)).toEqual(['Line 4: “Pente” is not a rule that Wuzi knows.']);
});

test.each(['D4: ', 'R1: ', 'i7：', 'D4 (Kagetsu): ', 'D4:\n', 'D4\n', 'D4 ', 'D4 - '])(
  '%j before the moves is a title',
  (title) => {
    const { games } = read(title + GAME);
    expect(games.map((game) => [game.size, summaryOf(game)])).toEqual([[15, GAME]]);
    expect(games[0].info.title).toMatch(/^[a-z]\d/i);
  },
);

test.each([
  ['黑：h8 i8 j8 白：h9 i9', ['h8i8j8/h9i9/w']],
  ['Black: h8, i8\nWhite: h9, i9\nWhite to move\nSolution: j9', ['h8i8/h9i9/w j9']],
  [
    '1. Ход белых\nЧёрные: h8 i8\nБелые: h9 i9\n2. Ход чёрных\nЧёрные: a1 a2\nБелые: b1',
    ['h8i8/h9i9/w', 'a1a2/b1/b'],
  ],
  ['Black: h8\nWhite: i9\nBlack: j10\nWhite: g7', [GAME]],
  ['Black,White,Side,Solution\nh8 i8,h9 i9,white,j9', ['h8i8/h9i9/w j9']],
  ['position,answer\nh8h7/i9/w,win\nh8h7/i9/w,h6', ['h8h7/i9/w', 'h8h7/i9/w h6']],
  ['Move,Player,Position\n1,Black,h8\n2,White,i9\n3,Black,j10\n4,White,g7', [GAME]],
  ['{[C5][甲][乙]平局[2024 某市];B(H,8);W(I,9)}{;B(H,8);W(H,9)}', ['h8 i9', 'h8 h9']],
  ['看这局：https://www.gomocalc.com/#/h8i9j10g7，黑胜', [GAME]],
  ['https://www.gomocalc.com/#/h8i9j10g7?lang=en', [GAME]],
])('%j is read as it is meant', (source, expected) => {
  expect([summariesOf(source), warningsOf(source)]).toEqual([expected, []]);
});

test.each([
  'White,Black,Winner,Game,Board\nWang,Li,Wang,h8 i9 j10 g7,19x19',
  '後手,先手,結果,棋譜,Size\nWang,Li,白勝ち,h8 i9 j10 g7,19',
  'Белые;Чёрные;Результат;Ходы (h8);Size\nWang;Li;W+R;h8 i9 j10 g7;19',
])('the players, result and size are found in %j', (source) => {
  expect(read(source).games).toMatchObject([
    { size: 19, info: { black: 'Li', white: 'Wang', winner: 'white' } },
  ]);
});

describe('a board drawn in other ways', () => {
  const ROWS = ['.....', '.XO..', '.....', '.....', '.....'];
  const drawn = (signs: string[], between = ' ', start = '') =>
    ROWS.map(
      (row) => start + [...row].map((sign) => signs['.XO'.indexOf(sign)]).join(between),
    ).join('\n');

  test.each([
    [drawn(['0', '1', '2'], ','), 'b4/c4/b'],
    [drawn(['0', '1', '-1']), 'b4/c4/b'],
    [drawn(['.', 'X', 'O'], ','), 'b4/c4/b'],
    [drawn(['十', '黑', '白'], '', '> '), 'b4/c4/b'],
    [`O = Black, X to move\n${drawn(['.', 'X', 'O'])}`, 'c4/b4/w'],
    [`Ход белых\n${drawn(['.', 'X', 'O'])}`, 'b4/c4/w'],
  ])('%j', (source, expected) => expect(summariesOf(source)).toEqual([expected]));

  test('is refused if both its signs could be Black', () => {
    expect(() => read(drawn(['.', '#', '@']))).toThrow('The drawn board');
  });

  test('may letter its columns without I, in its solution too', () => {
    const rows = Array.from({ length: 9 }, (_, row) => `${9 - row} ........${row ? '.' : 'X'}`);
    expect(summariesOf(`ABCDEFGHJ\n${rows.join('\n')}\nSolution: j8`)).toEqual(['i9//w i8']);
  });
});

test('a faulty text is not taken for a pos file because its length happens to fit', () => {
  const source = '[{"stones": "h8", "size": "n/a"}]'.padEnd(1 + '['.charCodeAt(0));
  expect(() => read(source)).toThrow('not “n/a”');
});
