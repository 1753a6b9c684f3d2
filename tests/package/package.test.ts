import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin, type Rollup } from 'vite';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { packageFile } from '../../platform/node/package-file.ts';
import { projectWithPackage } from './install.ts';

// The package must run without the tests' loader of TypeScript.
delete process.env.NODE_OPTIONS;

const project = projectWithPackage();
const installed = (path: string) => join(project, 'node_modules/wuzi', path);
const manual = readFileSync(packageFile('docs/library.md'), 'utf8');
const released = readFileSync(packageFile('tests/fixtures/v1/library-examples.md'), 'utf8');
const blocks = (manual + released).matchAll(/^```js\n(.*?)^```/gms);
const examples = [...new Set(Array.from(blocks, ([, code]) => code))];

afterAll(() => rmSync(project, { recursive: true }));

function node(parameters: string[], input = '') {
  return spawnSync(process.execPath, parameters, {
    cwd: project,
    input,
    encoding: 'utf8',
    timeout: 50_000,
  });
}

const runModule = (code: string) => node(['--input-type=module'], code);

test.each(examples.map((code, index) => ({ code, number: index + 1 })))(
  'example $number of this manual or the first prints what it says, and exits',
  ({ code }) => {
    const promised = Array.from(code.matchAll(/\/\/ → (.*)/g), ([, line]) => line);
    const { status, stdout, stderr } = runModule(code);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout.split('\n')).toEqual(expect.arrayContaining(promised));
  },
);

test('the examples pass a strict type check against the shipped types', () => {
  const files = examples.map((code, index) => {
    writeFileSync(join(project, `example${index}.ts`), code);
    return `example${index}.ts`;
  });
  expect(files).not.toHaveLength(0);
  const tsc = packageFile('node_modules/typescript/bin/tsc');
  const check = node([tsc, '--noEmit', '--strict', '--module', 'nodenext', ...files]);
  expect(check).toMatchObject({ status: 0, stdout: '' });
});

test('the package exports only the names that the manual supports', () => {
  const { stdout } = runModule(`console.log(Object.keys(await import('wuzi')).join())`);
  const names = stdout.trim().split(',');
  expect(names).toContain('createEngine');
  expect(names.filter((name) => !new RegExp(`\\b${name}\\b`).test(manual))).toEqual([]);
});

test('a Vite build, with its workers, takes in no server code', async () => {
  const page = `<script type="module">import * as wuzi from 'wuzi'; window.wuzi = wuzi;</script>`;
  writeFileSync(join(project, 'index.html'), page);
  const modules: string[] = [];
  const plugins = (): Plugin[] => [
    { name: 'list', moduleParsed: ({ id }) => void modules.push(id) },
  ];
  await build({
    root: project,
    configFile: false,
    logLevel: 'warn',
    plugins: plugins(),
    worker: { plugins },
    build: { write: false, minify: false },
  });
  expect(modules).toContain(installed('dist/platform/browser/engine.worker.js'));
  // Vite's stand-in for a module of Node's has "browser-external" in its name.
  const imported = modules.filter((id) => /node_modules|browser-external/.test(id));
  const allowed =
    /\/(wuzi\/dist\/(lib|platform\/browser)|@assemblyscript\/loader|@exodus\/bytes|comlink|crc-32|fflate|jschardet|pako|jsonc-parser|papaparse|saxes|xmlchars)\//;
  expect(imported.filter((id) => !allowed.test(id))).toEqual([]);
});

test('an app that uses only the engine does not carry the readers of records', async () => {
  const page = `<script type="module">import { createEngine } from 'wuzi'; createEngine();</script>`;
  writeFileSync(join(project, 'index.html'), page);
  const settings = { root: project, configFile: false, logLevel: 'warn' } as const;
  const { output } = (await build({ ...settings, build: { write: false } })) as Rollup.RollupOutput;
  expect(output[0].code.length).toBeLessThan(30_000);
});

test('engines that are never disposed let the process end', () => {
  const { status, stdout } = runModule(`
    import { createEngine } from 'wuzi';
    for (const options of [{ threads: 2 }, { backend: 'wasm' }, { backend: 'js' }]) {
      const engine = await createEngine(options);
      await engine.search({ position: 'h8i9', rule: 'renju', limits: { depth: 3 } });
      console.log(engine.backend, engine.threads);
    }`);
  expect({ status, stdout }).toEqual({ status: 0, stdout: 'simd 2\nwasm 1\njs 1\n' });
});

test('a missing weight file is named', () => {
  const weights = installed('weights/wuzi.bin');
  renameSync(weights, `${weights}.away`);
  onTestFinished(() => renameSync(`${weights}.away`, weights));
  const { stdout } = runModule(`
    import { createEngine } from 'wuzi';
    await createEngine().catch((error) => console.log(error.code, error.message));`);
  expect(stdout).toBe(`load-failed The engine's weight file ${weights} is missing.\n`);
});

test.each([
  ['solve f8g8h9h10m13/j10k11l12/w --rule renju --mode vcf', '', /^win i9 /],
  ['convert game.psq --to sgf --out game.sgf', '', /^$/],
  ['review game.sgf --rule renju', '', /^ +1\. black h8/],
  ['convert - --to gif --out game.gif', 'h8 i9 j10\n', /^$/],
  ['engine', 'START 15\nINFO timeout_turn 200\nTURN 7,7\n', /^\d+,\d+$/m],
])('wuzi %s runs as the first manual shows it', (command, input, printed) => {
  writeFileSync(join(project, 'game.psq'), 'Piskvorky 15x15, 0:0, 0\n8,8,0\n');
  writeFileSync(join(project, 'game.sgf'), '(;B[hh])');
  const { status, stdout } = node([installed('dist/cli/wuzi.js'), ...command.split(' ')], input);
  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringMatching(printed) });
});

test('pbrain-wuzi answers', () => {
  const { stdout } = node([installed('dist/cli/pbrain-wuzi.js')], 'START 15\nEND\n');
  expect(stdout).toMatch(/^OK/m);
});

test('wuzi serves the app', async () => {
  const server = spawn(process.execPath, [
    installed('dist/cli/wuzi.js'),
    '--port',
    '0',
    '--data',
    installed('data'),
  ]);
  onTestFinished(() => void server.kill());
  const [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')))!;
  expect(await (await fetch(url)).text()).toContain('<script type="module"');
});
