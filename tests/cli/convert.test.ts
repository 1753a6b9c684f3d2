import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runWuzi, scratchFile } from './run-wuzi.ts';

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
