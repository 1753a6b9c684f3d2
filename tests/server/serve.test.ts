import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { serve } from '../../server/serve.ts';

const folder = mkdtempSync(join(tmpdir(), 'wuzi-serve-'));
const root = join(folder, 'web');
mkdirSync(join(root, 'assets'), { recursive: true });
writeFileSync(join(root, 'index.html'), '<h1>Wuzi</h1>');
writeFileSync(join(root, 'assets/core-abc.wasm'), 'wasm');
writeFileSync(join(folder, 'outside.txt'), 'private');

const server = await serve({ port: 0, root });

afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

test('the app is served on loopback, cross-origin isolated and never stale', async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const response = await fetch(server.url);
  expect(await response.text()).toBe('<h1>Wuzi</h1>');
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
    'cache-control': 'no-cache',
    'content-security-policy': expect.stringContaining("default-src 'self'"),
  });
});

test('an asset has its type, and is cached for good', async () => {
  const { headers } = await fetch(`${server.url}assets/core-abc.wasm`);
  expect(headers.get('content-type')).toBe('application/wasm');
  expect(headers.get('cache-control')).toContain('immutable');
});

test.each(['missing.bin', '..%2foutside.txt', '%E0%A4%A', 'a%00b', 'index.html/x', 'assets'])(
  '%s is not found',
  async (path) => expect((await fetch(server.url + path)).status).toBe(404),
);

test('a backwards range gets the whole file', async () => {
  const response = await fetch(server.url, { headers: { range: 'bytes=2-1' } });
  expect(await response.text()).toBe('<h1>Wuzi</h1>');
});

test('an unchanged file is not sent again, and a rebuilt one is', async () => {
  const page = `${server.url}page.html`;
  writeFileSync(join(root, 'page.html'), 'old');
  const headers = { 'if-none-match': (await fetch(page)).headers.get('etag')! };
  expect((await fetch(page, { headers })).status).toBe(304);
  writeFileSync(join(root, 'page.html'), 'new');
  expect(await (await fetch(page, { headers })).text()).toBe('new');
});

test('a client that asks far ahead of its answers is cut off', async () => {
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
  let received = '';
  socket.on('data', (chunk) => (received += chunk)).on('error', () => undefined);
  socket.write('GET / HTTP/1.1\r\nHost: a\r\n\r\n'.repeat(500));
  await once(socket, 'close').catch(() => undefined);
  expect(received.split('200 OK').length).toBeLessThan(20);
});

test('only reading is allowed', async () => {
  expect((await fetch(server.url, { method: 'POST' })).status).toBe(405);
});

test('a busy port, an impossible port and a missing build are each named', async () => {
  const port = Number(new URL(server.url).port);
  await expect(serve({ port, root })).rejects.toThrow(`Port ${port} is already in use`);
  await expect(serve({ port: 70_000, root })).rejects.toThrow('from 0 to 65535');
  await expect(serve({ port: 0, root: folder })).rejects.toThrow('The app is not built');
});
