import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

interface BuildStep {
  readonly name: string;
  /** Files and folders, from the root of the repository. */
  readonly inputs: readonly string[];
  /** A file that the step writes. */
  readonly output: string;
  build(): Promise<unknown>;
}

export function filesUnder(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** Hashes the files' contents, because a change of branch alters their modification times. */
export function fingerprint(inputs: readonly string[]): string {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

export async function buildWhenChanged({ name, inputs, output, build }: BuildStep): Promise<void> {
  const stamp = join('build', `${name}.stamp`);
  const current = fingerprint(inputs);
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  console.error(`Building the ${name}…`);
  rmSync(stamp, { force: true });
  await build();
  writeFileSync(stamp, current);
}
