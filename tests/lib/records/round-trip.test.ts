import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLink, writeLink } from '../../../lib/records/link.ts';
import { packGame, unpackGame } from '../../../lib/records/pack.ts';
import { describeProblem } from '../../../lib/records/problems.ts';
import { readRecords } from '../../../lib/records/read.ts';
import { TEXT_FIELDS, type GameTree } from '../../../lib/records/tree.ts';
import { WRITE_FORMATS } from '../../../lib/records/write-formats.ts';
import { SAMPLES } from './samples.ts';
import { awkwardText, everyNote, pointOn, read, trees, write } from './records.ts';

const SEEDED = { seed: 6, numRuns: 150 };

const infos = fc.record({
  ...Object.fromEntries(TEXT_FIELDS.map((field) => [field, awkwardText])),
  winner: fc.constantFrom('black', 'white', 'draw'),
});
const anyGame = fc
  .tuple(trees({ branches: true, passes: true, notes: everyNote }), infos)
  .map(([game, info]) => ({ ...game, info }) as GameTree);

const linkOf = (...games: GameTree[]) => {
  const written = writeLink(...games);
  if (!written.ok) throw new Error(describeProblem(written.error));
  return written.value;
};

test('SGF, a link and a packed game keep everything', () => {
  const check = (games: GameTree[]) => {
    const { bytes, losses } = write(games, 'sgf');
    expect([read(bytes).games, losses]).toEqual([games, []]);
    expect(readLink(linkOf(...games))).toEqual({ ok: true, value: games });
    expect(unpackGame(packGame(games[0]))).toEqual(games[0]);
  };
  fc.assert(fc.property(fc.array(anyGame, { minLength: 1, maxLength: 2 }), check), SEEDED);
});

test('only a link of several games needs version 2', () => {
  const [game] = read('h8 i9 j10').games;
  expect([linkOf(game)[0], linkOf(game, game)[0]]).toEqual(['1', '2']);
  expect(read(`https://a.example/#/lesson/link/${linkOf(game, game)}/2`).games).toHaveLength(2);
  expect(writeLink(...Array(201).fill(game))).toMatchObject({ error: { code: 'link-too-long' } });
});

test('signs and arrows are read as editors write them, and other formats report their loss', () => {
  const { games } = read('(;HO[1];B[hh]TE[]AR[aa:cc][ h8 : h9 ];W[ig]BM[2]DO[]AR[aa:zz])');
  const [first] = games[0].root.children;
  const arrows = [
    { from: 'a15', to: 'c13' },
    { from: 'h8', to: 'h9' },
  ];
  expect(first.notes).toEqual({ sign: '!', arrows });
  expect(first.children[0].notes).toEqual({ sign: '??', other: { DO: [''], AR: ['aa:zz'] } });
  for (const format of WRITE_FORMATS.filter((each) => each !== 'sgf')) {
    const { losses } = write(games, format);
    expect(losses).toEqual(expect.arrayContaining(['arrows', 'signs']));
    expect(losses.includes('start')).toBe(format !== 'lib');
  }
});

test('lib keeps variations, passes, comments and labels', () => {
  const labels = fc.tuple(fc.record({ point: pointOn(15), text: awkwardText }));
  const notes = () => fc.record({ comment: awkwardText, title: awkwardText, labels });
  const check = (game: GameTree) => {
    const { bytes, losses } = write([game], 'lib');
    expect(read(bytes).games[0].root).toEqual(game.root);
    expect(losses.filter((part) => part !== 'text')).toEqual(['rule']);
  };
  fc.assert(fc.property(trees({ size: 15, branches: true, passes: true, notes }), check), {
    ...SEEDED,
    numRuns: 60,
  });
});

test('psq keeps the size, the moves, their times and the names', () => {
  const notes = () => fc.record({ timeMs: fc.integer({ min: 1 }) });
  const name = awkwardText.map((text) => text.replaceAll('\n', ' '));
  const check = (game: GameTree, black: string, white: string) => {
    const info = { black, white };
    const [back] = read(write([{ ...game, info }], 'psq').bytes).games;
    expect([back.size, back.info, back.root]).toEqual([game.size, info, game.root]);
  };
  fc.assert(fc.property(trees({ notes }), name, name, check), SEEDED);
});

test.each(['pos', 'moves'] as const)('%s keeps moves and passes', (format) => {
  const check = (game: GameTree) =>
    void expect(read(write([game], format).bytes).games[0].root).toEqual(game.root);
  fc.assert(fc.property(trees({ size: 15, passes: true }), check), SEEDED);
});

test('a list says so if its games are too short to be told apart', () => {
  const { games } = read('(;B[hh];W[ig])(;B[aa])');
  expect(write(games, 'moves').losses).toEqual(['games']);
});

test('each format says what it cannot hold', () => {
  const { games } = read('(;SZ[13]PB[A]RE[B+];B[hh]C[x](;W[];B[aa])(;W[bb]))');
  expect(WRITE_FORMATS.map((format) => write(games, format).losses.join())).toEqual([
    '',
    'variations,passes,comments,result',
    'players,result,rule,size',
    'variations,comments,players,result,rule,size',
    'variations,comments,players,result,size',
  ]);
  expect(() => write(read('t20').games, 'pos')).toThrow('for 15×15, which has no t20');
});

test('a link of version 1 opens, and a cut or newer one says so', () => {
  const code =
    '1.co14et.07B2c4s2iXX3BRLOjtGhIW66FrGOAdHhpVWZscFR0YamsUGh0UGpeVmlsQFO0U92TYm1dorOyIi1Do_OTI_V5AIA';
  expect(readLink(`${code}.`)).toMatchObject({ value: [{ rule: 'renju', info: { black: '五' } }] });
  expect(readLink(code.slice(0, -3))).toEqual({ ok: false, error: { code: 'bad-link' } });
  expect(readLink(`3${code.slice(1)}`)).toMatchObject({ error: { code: 'newer-version' } });
});

const damage = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.uint8Array({ maxLength: 3 })), {
  maxLength: 6,
});

function damaged(bytes: Uint8Array, edits: [number, number, Uint8Array][]) {
  const copy = [...bytes];
  for (const [at, removed, added] of edits) copy.splice(at % (copy.length + 1), removed, ...added);
  return Uint8Array.from(copy);
}

test('a damaged file or link gives a record that can be written, or a typed error', () => {
  const others = [
    ...Object.values(SAMPLES),
    '[Black "a"]\n[GameType "61,15"]\n\n1. h3 e8 2. m5 white 3. -- f8 0-1',
    '<database><games><game id="1"><move>h8 i9</move></game></games></database>',
    'Game A1\n1. h8 i9\n2. j10 # good\nh8h7/i9/w',
    '(;SZ[15]AB[aa:cc]PL[W]LB[hh:a];W[hh](;B[ii])(;AE[aa]B[aa]))',
  ].map((text) => Buffer.from(text));
  const written = fc
    .tuple(
      trees({ size: 15, branches: true, passes: true, notes: everyNote }),
      fc.constantFrom(...WRITE_FORMATS),
    )
    .map(([game, format]) => write([game], format).bytes);
  const check = (bytes: Uint8Array, edits: [number, number, Uint8Array][]) => {
    const outcome = readRecords(damaged(bytes, edits));
    if (!outcome.ok) return void expect(describeProblem(outcome.error)).toMatch(/^[^\n]+\.$/);
    const again = read(write(outcome.value.games, 'sgf').bytes);
    expect([again.games.length, again.warnings]).toEqual([outcome.value.games.length, []]);
  };
  fc.assert(fc.property(fc.oneof(written, fc.constantFrom(...others)), damage, check), {
    ...SEEDED,
    numRuns: 800,
  });

  const checkLink = (game: GameTree, edits: [number, number, Uint8Array][]) => {
    const outcome = readLink(Buffer.from(damaged(Buffer.from(linkOf(game)), edits)).toString());
    if (outcome.ok) expect(outcome.value).toEqual([game]);
    else expect(['bad-link', 'newer-version']).toContain(outcome.error.code);
  };
  fc.assert(fc.property(anyGame, damage, checkLink), SEEDED);
});
