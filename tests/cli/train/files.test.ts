import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runWuzi, scratchFile } from '../run-wuzi.ts';

const saved = (state: object) => `\ufeff${JSON.stringify(state)}\r\n`;

test('tuning reads a state saved on Windows, and names missing weights', async () => {
  const state = scratchFile('tune.json');
  writeFileSync(state, saved({ version: 1, rounds: 1, values: { futilityMargin: 123 } }));
  const tune = ['tune', 'futilityMargin', '--state', state, '--workers', '1', '--rounds'];
  expect((await runWuzi([...tune, '1'])).stdout).toBe('futilityMargin=123\n');
  const { stderr } = await runWuzi([...tune, '2', '--weights', 'missing.bin']);
  expect(stderr).toBe('error: Cannot read missing.bin: no such file or directory.\n');
});

test('a run resumes, claims no loss that it did not measure, and names a lost file', async () => {
  const file = scratchFile('state.json');
  cpSync('weights/wuzi.bin', join(file, '..', 'generation-0', 'weights.bin'));
  const plan = { design: 'linear', games: 1, nodes: 100, window: 1, passes: 1, matchGames: 2 };
  const fit = { positions: 58, heldOut: { value: 0, policy: 0 } };
  const resume = (kept: boolean) => {
    const generations = [{ plan, fit, match: { score: 0.5, kept } }];
    writeFileSync(file, saved({ version: 1, seed: 1, generations }));
    return runWuzi(['train', '--dir', join(file, '..'), '--generations', '1']);
  };
  expect((await resume(false)).stdout).toContain('too few games to measure the losses');
  expect((await resume(true)).stderr).toMatch(/^error: Cannot read .*weights.bin: no such file/);
});
