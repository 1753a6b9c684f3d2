import { once } from 'node:events';
import { expect, test } from 'vitest';
import { runWuzi, scratchFile, startWuzi } from './run-wuzi.ts';

test('pbrain-wuzi answers a piped script in order', async () => {
  const input = '\ufeffSTART 15\rINFO max_depth 4\nTURN 7,7\r\n\nRESTART\nEND';
  const { stdout, stderr, code } = await runWuzi(['--seed', '1'], input, 'pbrain-wuzi');
  expect(stdout).toMatch(/^OK\n(MESSAGE .*\n)+\d+,\d+\nOK\n$/);
  expect([code, stderr]).toEqual([0, '']);
});

test('bench prints a row of JSON for a build', async () => {
  const rows = JSON.parse((await runWuzi(['bench', '--backend', 'simd', '--json'])).stdout);
  expect(rows).toEqual([{ backend: 'simd', nodes: expect.any(Number), ms: expect.any(Number) }]);
  expect(rows[0].nodes).toBeGreaterThan(1000);
});

test('serve takes --data, and prints only its URL', async () => {
  const [url] = await once(
    startWuzi(['--port', '0', '--data', scratchFile('data')]).stdout,
    'data',
  );
  expect(String(url)).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\n$/);
});

test.each([
  ['mach --games 2', 'There is no command "mach"'],
  ['serve 8080', '--port 8080'],
  ['--port 70000', 'from 0 to 65535'],
  ['bench --backend gpu', 'auto, simd, wasm, js'],
  ['engine --level 11', 'score-table'],
  ['engine --weights missing.bin', 'Cannot read missing.bin: no such file'],
  ['engine --weights package.json', 'weight'],
  ['engine --param nonsense=1', 'nonsense'],
  ['match a b --sprt 5,0', 'a lower and a higher Elo'],
  ['match a b --increment2 5', 'Engine 2 has an increment but no --clock'],
  ['match no-such-engine no-such-engine', '"no-such-engine" did not start'],
])('wuzi %s fails with one line', async (args, cause) => {
  const { stdout, stderr, code } = await runWuzi(args.split(' '));
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toContain(cause);
});
