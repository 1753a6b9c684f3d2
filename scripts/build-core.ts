import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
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

async function compile(target: string): Promise<void> {
  const { default: asc } = await import('assemblyscript/asc');
  const { error, stderr } = await asc.main([...TARGETS[target], '--target', target]);
  if (error) throw new Error(`The ${target} core did not compile.\n${stderr.toString()}`);
}

function translateToJs(): void {
  const wasm2js = createRequire(import.meta.url).resolve('binaryen/bin/wasm2js');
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
      for (const target of Object.keys(TARGETS)) await compile(target);
      translateToJs();
    },
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildCore();
