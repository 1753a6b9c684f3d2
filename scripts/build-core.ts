import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { buildWhenChanged } from './build-when-changed.ts';

const COMMON = ['--runtime', 'stub', '--importMemory', '--zeroFilledMemory', '--use', 'abort='];
const RELEASE = ['-O3', '--noAssert'];
const SIMD = ['--enable', 'simd'];
const SHARED = ['--enable', 'threads', '--sharedMemory', '--maximumMemory', '32767'];
/** wasm2js would turn these into slow calls. */
const WITHOUT_EXTENSIONS = ['--disable', 'bulk-memory,sign-extension,nontrapping-f2i'];
/** Without the code to grow, its views of the memory are constants, which a JIT compiles better. */
const NO_GROWTH = ['--initialMemory', '32', '--maximumMemory', '32'];

const TARGETS = {
  simd: ['assembly/index.ts', ...RELEASE, ...SIMD],
  wasm: ['assembly/index.ts', ...RELEASE],
  threads: ['assembly/index.ts', ...RELEASE, ...SIMD, ...SHARED],
  js: ['assembly/index.ts', ...RELEASE, ...WITHOUT_EXTENSIONS, ...NO_GROWTH],
  trainer: ['assembly/training/index.ts', ...RELEASE, ...SIMD],
  debug: ['assembly/debug.ts', '-O1', '--debug', ...SIMD],
} as const;

type Target = keyof typeof TARGETS;

/** V8 does not inline WASM calls on Node 20, and the search is written as many small functions. */
const INLINE_UP_TO = 150;

async function compile(target: Target, file: string): Promise<void> {
  const { default: asc } = await import('assemblyscript/asc');
  const { default: binaryen } = await import('assemblyscript/binaryen');
  // The compiler's own pass has fixed limits, so this one runs before it.
  const inlining = {
    afterCompile(module: { optimize(): void }): void {
      binaryen.setOptimizeLevel(3);
      binaryen.setShrinkLevel(0);
      binaryen.setAlwaysInlineMaxSize(INLINE_UP_TO);
      module.optimize();
    },
  };
  const { error, stderr } = await asc.main([...TARGETS[target], ...COMMON, '--outFile', file], {
    transforms: target === 'debug' ? [] : [inlining as never],
  });
  if (error) throw new Error(`The ${target} core did not compile.\n${stderr.toString()}`);
}

function translateToJs(wasmFile: string, folder: string): void {
  const wasm2js = createRequire(import.meta.url).resolve('binaryen/bin/wasm2js');
  const file = `${folder}/js.js`;
  execFileSync(process.execPath, [wasm2js, wasmFile, '--emscripten', '-O2', '-o', file]);
  writeFileSync(file, `${readFileSync(file, 'utf8')}\nexport default instantiate;\n`);
  writeFileSync(`${folder}/js.d.ts`, 'export default function (imports: object): object;\n');
  rmSync(wasmFile);
}

async function buildTarget(target: Target, folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const file = `${folder}/${target}.wasm`;
  await compile(target, file);
  if (target === 'js') translateToJs(file, folder);
}

export function buildCore(): Promise<void> {
  return buildWhenChanged({
    name: 'core',
    inputs: ['assembly', 'scripts/build-core.ts'],
    output: 'build/core/js.js',
    async build(): Promise<void> {
      for (const target of Object.keys(TARGETS)) await buildTarget(target as Target, 'build/core');
    },
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildCore();
