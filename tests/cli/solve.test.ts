import { expect, test } from 'vitest';
import { runWuzi } from './run-wuzi.ts';

test('solve answers each line in order, and a bad one keeps its place', async () => {
  const input = '\ufeffG8 H8 I8/a1/b\r\n\r\nh8h8\r\nh8';
  const { stdout, stderr, code } = await runWuzi(['solve', '--mode', 'vcf', '--json'], input);
  const [win, bad, none] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(Object.keys(win)).toEqual(['result', 'line', 'nodes', 'ms']);
  expect([win.result, win.line.length, none.result]).toEqual(['win', 3, 'none']);
  expect(bad.error).toContain('already holds a stone');
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^error: Position 2: .*\n$/)]);
});

test('solve names the five in a position that is already won', async () => {
  const { stdout, stderr, code } = await runWuzi(['solve', 'a1b1c1d1e1/a3/w', '--rule', 'renju']);
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toContain('black has won with a1 b1 c1 d1 e1');
});
