import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launcherFor } from '../../cli/launcher/scripts.ts';
import { runWuzi, scratchFile } from './run-wuzi.ts';

test('the launcher starts the engine from its own folder, with nothing on the PATH', async () => {
  const cwd = scratchFile('弈心 board');
  const { stdout } = await runWuzi(['launcher', 'yixin', cwd, '--level', '2']);
  expect(stdout).toBe(`${join(cwd, 'engine')}\n`);
  const input = 'start 15 15\nturn 7,7\n';
  const played = spawnSync('./engine', { cwd, input, env: { PATH: '' }, encoding: 'utf8' });
  expect(played.stdout).toMatch(/^OK\n(MESSAGE .*\n)*\d+,\d+\n$/);
});

test('another engine is replaced only by force, and never through a link', async () => {
  const folder = scratchFile('board');
  mkdirSync(folder);
  writeFileSync(join(folder, 'other'), 'another engine');
  symlinkSync('other', join(folder, 'engine'));
  expect((await runWuzi(['launcher', 'yixin', folder])).stderr).toContain('give --force');
  await runWuzi(['launcher', 'yixin', folder, '--force']);
  expect(readFileSync(join(folder, 'engine'), 'utf8')).toContain('pbrain-wuzi.js');
  expect(readFileSync(join(folder, 'other'), 'utf8')).toBe('another engine');
});

test('a shell passes every character of a path on', () => {
  const word = `it's "$HOME" \`id\` 五子`;
  const { source } = launcherFor('piskvork', 'linux', ['printf', '%s', word]);
  expect(spawnSync('sh', ['-c', source], { encoding: 'utf8' }).stdout).toBe(word);
});

test('Windows gets a batch file for Piskvork, and a program for Yixin-Board', () => {
  const command = ['C:\\Program Files\\node.exe', 'C:\\100%\\pbrain-wuzi.js'];
  expect(launcherFor('piskvork', 'win32', command)).toMatchObject({
    name: 'pbrain-wuzi.bat',
    source: expect.stringContaining('"C:\\Program Files\\node.exe" "C:\\100%%\\pbrain-wuzi.js"'),
  });
  expect(launcherFor('yixin', 'win32', command)).toMatchObject({
    name: 'engine.exe',
    source: expect.stringContaining('@"""C:\\100%\\pbrain-wuzi.js"""'),
  });
});
