import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** `npm test` has just built the commands, which then start several times sooner than their source. */
const IS_BUILT = process.env.npm_lifecycle_event === 'test';

export function wuziArguments(args: string[], bin = 'wuzi') {
  return [...(IS_BUILT ? [`dist/cli/${bin}.js`] : ['--import', 'tsx', `cli/${bin}.ts`]), ...args];
}

export function startWuzi(args: string[], bin = 'wuzi') {
  const env = IS_BUILT ? { ...process.env, NODE_OPTIONS: '' } : process.env;
  const child = spawn(process.execPath, wuziArguments(args, bin), { env });
  onTestFinished(() => void child.kill());
  return child;
}

export async function outcomeOf(child: ReturnType<typeof startWuzi>) {
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { stdout, stderr, code };
}

export function runWuzi(args: string[], input = '', bin = 'wuzi') {
  const child = startWuzi(args, bin);
  child.stdin.end(input);
  return outcomeOf(child);
}

/** The path of a file in a folder that lasts as long as the test. */
export function scratchFile(name: string) {
  const folder = mkdtempSync(join(tmpdir(), 'wuzi-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}
