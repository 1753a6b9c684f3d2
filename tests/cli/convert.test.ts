import { spawnSync } from 'node:child_process';
import { linkSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { expect, test } from 'vitest';
import { runWuzi, scratchFile, wuziArguments } from './run-wuzi.ts';

test('convert prints each game, and says what it cut, guessed and could not hold', async () => {
  const input = '(;B[hh]C[hi];W[];B[ig])(;B[aa];W[aa])';
  expect(await runWuzi(['convert', '-', '--to', 'moves'], input)).toEqual({
    code: 0,
    stdout: 'h8passi9\na15\n',
    stderr: `warning: Game 2, move 2: a15 already holds a stone, so the line ends before it.
note: Guessed --size 15 --rule freestyle; a flag changes that.
warning: The moves format cannot hold comments.\n`,
  });
});

test('an unreadable file gets one sentence, and leaves the output file as it was', async () => {
  const out = scratchFile('out.sgf');
  writeFileSync(out, 'kept');
  const { code, stderr } = await runWuzi(['convert', '-', '--to', 'sgf', '--out', out], '(;B[hh');
  expect([code, readFileSync(out, 'utf8')]).toEqual([1, 'kept']);
  expect(stderr).toMatch(/^error: Standard input: Line 1, column 4: [^\n]+\n$/);
});

test('moves need no quotes, but a second file is not taken for moves', async () => {
  const { stdout } = await runWuzi(['convert', 'h8', 'i9', '--to', 'moves', 'j10']);
  expect(stdout).toBe('h8i9j10\n');
  expect(await runWuzi(['convert', 'a.psq', 'b.sgf', '--to', 'sgf'])).toMatchObject({
    code: 1,
    stderr: 'error: Give one file or link, or moves, and not both "a.psq" and "b.sgf".\n',
  });
});

const TWO_GAMES = '(;B[hh])(;B[aa])';

/** Runs `wuzi convert` at the end of a shell's line, in which `$0` is the file. */
function convertInShell(before: string, after: string, file: string) {
  const line = `${before} exec "$@" ${after}`;
  const command = [process.execPath, ...wuziArguments(['convert', '--to=sgf'])];
  return spawnSync('sh', ['-c', line, file, ...command], { encoding: 'utf8' });
}

test('convert refuses to write over its input, by whatever name', async () => {
  const file = scratchFile('a.sgf');
  writeFileSync(file, TWO_GAMES);
  symlinkSync(file, `${file}.soft`);
  linkSync(file, `${file}.hard`);
  const outcomes = await Promise.all(
    [relative('.', file), `${file}.soft`, `${file}.hard`].map((out) =>
      runWuzi(['convert', file, '--to', 'sgf', '--game', '1', '--out', out]),
    ),
  );
  for (const { code, stderr } of outcomes) {
    expect([code, stderr]).toEqual([1, expect.stringContaining('is the file that is being read')]);
  }
  expect(readFileSync(file, 'utf8')).toBe(TWO_GAMES);
});

test.runIf(process.platform !== 'win32').each([
  ['its input is redirected from it', '', '- --game 1 --out "$0" < "$0"', 'being read'],
  ['the write fails halfway', 'ulimit -f 2000;', '"$0.large" --out "$0"', 'file too large'],
])('a file stays whole when %s', (_, before, after, message) => {
  const file = scratchFile('a.sgf');
  writeFileSync(file, TWO_GAMES);
  writeFileSync(`${file}.large`, `(;C[${'x'.repeat(900_000)}])`.repeat(3));
  const { status, stderr } = convertInShell(before, after, file);
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(readFileSync(file, 'utf8')).toBe(TWO_GAMES);
  expect(readdirSync(dirname(file))).toEqual(['a.sgf', 'a.sgf.large']);
});

test('solve and review read what convert wrote', async () => {
  const file = scratchFile('game.lib');
  await runWuzi(['convert', '-', '--to', 'lib', '--out', file], 'h8 h9 i8 i9 j8 j9 k8 a1');
  // Black has a five to play, which needs no search, so the answers do not depend on the time.
  const [solved, reviewed] = await Promise.all([
    runWuzi(['solve', file, '--json']),
    runWuzi(['review', file, '--ms', '1', '--json']),
  ]);
  expect(JSON.parse(solved.stdout).result).toBe('win');
  expect(JSON.parse(reviewed.stdout).moves[7]).toMatchObject({ point: 'a1', winRate: 0 });
});

test('convert takes moves in place of a file, and its format from the name of the output', async () => {
  const out = scratchFile('game.PSQ');
  const [written, unsure, mistyped] = await Promise.all([
    runWuzi(['convert', '1.h8 2.i9', '--out', out]),
    runWuzi(['convert', 'h8i9', '--out', scratchFile('game.doc')]),
    runWuzi(['convert', 'mygame', '--to', 'sgf']),
  ]);
  expect([written.code, readFileSync(out, 'utf8')]).toEqual([
    0,
    expect.stringContaining('8,8,0\r\n9,7,0'),
  ]);
  expect(unsure.stderr).toMatch(/^error: Choose a format with --to/);
  expect(mistyped.stderr).toMatch(/^error: "mygame" is no file, and as moves: /);
});

test('a flag that contradicts the record is obeyed and noted', async () => {
  const flags = ['--to', 'sgf', '--rule', 'caro', '--size', '15'];
  const { stdout, stderr } = await runWuzi(
    ['convert', '-', ...flags],
    'Rule: Renju\nSize: 19\nh8 i9 j10',
  );
  expect(stdout).toContain('SZ[15]RU[Caro];B[hh]');
  expect(stderr).toBe(`note: The record states renju; --rule caro is used instead.
note: The record states 19×19; --size 15 is used instead.\n`);
});
