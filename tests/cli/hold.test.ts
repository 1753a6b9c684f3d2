import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { hold } from '../../cli/hold.ts';
import { scratchFile } from './run-wuzi.ts';

test('a file has one holder by any link to it, until that lets go', () => {
  const file = scratchFile('results.jsonl');
  writeFileSync(file, '');
  symlinkSync(file, `${file}.link`);
  const release = hold(file);
  expect(() => hold(`${file}.link`)).toThrow(/\.link is in use by another wuzi command/);
  release();
  hold(`${file}.link`)();
  expect(readdirSync(dirname(file))).toEqual(['results.jsonl', 'results.jsonl.link']);
});

test('a folder is free again as soon as its holder is killed', async () => {
  const folder = dirname(scratchFile('unused'));
  const script = `import('./cli/hold.ts').then(({ hold }) => {
    hold(process.argv[1]);
    console.log('held');
    process.stdin.resume();
  })`;
  const holder = spawn(process.execPath, ['--import', 'tsx', '--eval', script, folder]);
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, 'data');
  expect(() => hold(folder)).toThrow('is in use');
  holder.kill('SIGKILL');
  await once(holder, 'exit');
  hold(folder)();
  expect(readdirSync(folder)).toEqual([]);
});
