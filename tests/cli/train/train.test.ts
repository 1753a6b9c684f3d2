import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { decodeWeights } from '../../../lib/engine/weights.ts';

const scratch = mkdtempSync(join(tmpdir(), 'wuzi-train-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const TINY = '--generations 2 --games 60 --nodes 100 --passes 1 --match-games 4'.split(' ');

function start(...args: string[]) {
  const child = spawn(process.execPath, ['dist/cli/wuzi.js', ...args]);
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (output.stdout += text));
  child.stderr.on('data', (text) => (output.stderr += text));
  return { child, ended: once(child, 'close').then(([code]) => ({ code, ...output })) };
}

test('a run that is killed and resumed learns the same weights as one that is not', async () => {
  const [whole, broken] = [join(scratch, 'whole'), join(scratch, 'broken')];
  const { code, stdout } = await start('train', '--dir', whole, '--workers', '2', ...TINY).ended;
  expect(code).toBe(0);
  expect(stdout).toMatch(/Generation 1 \(linear\).*\nGeneration 2 \(network\)/);
  expect(readFileSync(join(whole, 'curves.svg'), 'utf8').match(/<polyline/g)).toHaveLength(3);

  const first = start('train', '--dir', broken, '--workers', '1', ...TINY);
  await vi.waitUntil(() => existsSync(join(broken, 'generation-2', 'games-0.bin')), 50_000);
  first.child.kill('SIGKILL');
  await first.ended;
  expect((await start('train', '--dir', broken, '--workers', '1', ...TINY).ended).stdout).toBe(
    stdout.replaceAll(whole, broken),
  );

  const weights = (folder: string) => readFileSync(join(folder, 'generation-2', 'weights.bin'));
  expect(decodeWeights(weights(whole)).design).toBe('network');
  expect(weights(broken).equals(weights(whole))).toBe(true);

  const reseeded = await start('train', '--dir', whole, '--seed', '5', ...TINY).ended;
  expect([reseeded.code, reseeded.stderr]).toEqual([
    1,
    expect.stringContaining('has seed 1, not 5'),
  ]);
});

test('a run can begin from given weights, and keeps them until they are beaten', async () => {
  const folder = join(scratch, 'onward');
  const train = (from: string) =>
    start('train', '--dir', folder, '--from', from, ...TINY, '--generations', '1').ended;
  expect((await train('package.json')).stderr).toContain('is not a Wuzi weight file');
  expect(existsSync(folder)).toBe(false);

  expect((await train('weights/wuzi.bin')).stdout).toMatch(/Generation 1 \(network\).*not kept/);
  expect(readFileSync(join(folder, 'best.bin')).equals(readFileSync('weights/wuzi.bin'))).toBe(
    true,
  );
  const other = await train(join(folder, 'generation-1', 'weights.bin'));
  expect([other.code, other.stderr]).toEqual([1, expect.stringContaining('from other weights')]);
});

test('a damaged state is reported and left alone', async () => {
  writeFileSync(join(scratch, 'state.json'), '{"version":');
  const { code, stderr } = await start('train', '--dir', scratch, ...TINY).ended;
  expect([code, stderr]).toEqual([1, expect.stringContaining('state.json is damaged')]);
  expect(readFileSync(join(scratch, 'state.json'), 'utf8')).toBe('{"version":');
});

test('tuning prints the chosen parameters, and resumes', async () => {
  const state = join(scratch, 'tune.json');
  const tune = (rounds: string, name = 'razorMargin') =>
    start('tune', name, '--state', state, '--rounds', rounds, '--nodes', '100').ended;
  expect((await tune('1')).stdout).toMatch(/^razorMargin=\d+\n$/);
  await tune('2');
  expect(JSON.parse(readFileSync(state, 'utf8')).rounds).toBe(2);
  expect((await tune('3', 'speed')).stderr).toContain('no search parameter "speed"');
});
