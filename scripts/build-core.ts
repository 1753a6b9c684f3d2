import { execFile, execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { buildWhenChanged } from './build-when-changed.ts';

const FOLDER = 'build/core';

/** The targets of asconfig.json. Two export more than the engine does, from a second entry file. */
const TARGETS: Record<string, string[]> = {
  simd: [],
  wasm: [],
  threads: [],
  trainer: ['assembly/training/index.ts'],
  debug: ['assembly/debug.ts'],
  js: [],
};

const resolve = createRequire(import.meta.url).resolve;

/** Each target has a process of its own, so that they compile on every core. */
async function compile(target: string): Promise<void> {
  const command = [resolve('assemblyscript/bin/asc.js'), ...TARGETS[target], '--target', target];
  await promisify(execFile)(process.execPath, command);
}

function translateToJs(): void {
  const wasm2js = resolve('binaryen/bin/wasm2js');
  const [wasmFile, file] = [`${FOLDER}/js.wasm`, `${FOLDER}/js.js`];
  execFileSync(process.execPath, [wasm2js, wasmFile, '--emscripten', '-O2', '-o', file]);
  writeFileSync(file, `${readFileSync(file, 'utf8')}\nexport default instantiate;\n`);
  writeFileSync(`${FOLDER}/js.d.ts`, 'export default function (imports: object): object;\n');
  rmSync(wasmFile);
}

export function buildCore(): Promise<void> {
  return buildWhenChanged({
    name: 'core',
    inputs: ['assembly', 'asconfig.json', 'scripts/build-core.ts', 'asconfig.inline.ts'],
    output: `${FOLDER}/js.js`,
    async build(): Promise<void> {
      await Promise.all(Object.keys(TARGETS).map(compile));
      translateToJs();
    },
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildCore();
