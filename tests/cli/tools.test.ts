import { expect, test } from 'vitest';
import { runWuzi } from './run-wuzi.ts';

test('grade prints the best ten, with twins and moves of the same shape beside them', async () => {
  const { stdout } = await runWuzi('grade h8i9j8i7 --rule renju --nodes 9000 --top 10'.split(' '));
  expect(stdout.trim().split('\n')).toHaveLength(10);
  expect(stdout).toMatch(/^\d+\. +[hj][79]=[hj][79] +\d+% +same shape: [hj][79]=[hj][79] \d+%/m);
});

test('defend names the threat and what stops it', async () => {
  const { stdout } = await runWuzi('defend g8h8i8/h9i7/w --nodes 5000'.split(' '));
  expect(stdout).toMatch(/^The opponent threatens a win by fours: .*\n([fj]8 .*stops it.*\n){2}/);
  expect(stdout).toContain('Proven to lose: 218 moves.');
});

test('balance --pair --json gives two stones', async () => {
  const { stdout } = await runWuzi('balance h8i9h7 --pair --nodes 9000 --json'.split(' '));
  expect(JSON.parse(stdout).choices[0].moves).toHaveLength(2);
});
