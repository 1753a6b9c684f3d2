import { once } from 'node:events';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { place, roomAsSeenBy } from './rooms.ts';
import { seated, serveHere, visit } from './visitors.ts';

test('a page of another version is told to reload', async () => {
  await expect(visit(await serveHere(), '', '', { auth: { version: 0 } })).rejects.toThrow(
    'outdated',
  );
});

test('a socket from another origin is refused, unless that origin was named', async () => {
  const url = await serveHere({}, { origins: ['https://named.example'] });
  const from = (origin: string) => visit(url, 'Page', undefined, { extraHeaders: { origin } });
  for (const origin of ['https://other.example', 'null', `${new URL(url).origin}0`])
    await expect(from(origin)).rejects.toThrow();
  for (const origin of ['https://named.example', new URL(url).origin])
    expect((await from(origin)).id).toHaveLength(22);
});

test('a large message is refused, and a huge one closes the socket', async () => {
  const visitor = await visit(await serveHere(), 'Large');
  await expect(visitor.get({ type: 'rename', name: 'x'.repeat(5000) })).rejects.toThrow(
    'too-large',
  );
  visitor.socket.emit('request', 'x'.repeat(100_000));
  await once(visitor.socket as never, 'disconnect');
  expect(visitor.socket.connected).toBe(false);
});

test('a flood closes the socket', async () => {
  const visitor = await visit(await serveHere({ messagesPerSecond: 1 }), 'Quick');
  for (let count = 0; count < 400; count++) visitor.socket.emit('request', {});
  expect((await once(visitor.socket as never, 'disconnect'))[0]).toBe('io server disconnect');
});

test('a client that asks for much and reads nothing is cut off', async () => {
  const url = await serveHere({ messagesPerSecond: 10_000 });
  const { host, guest, room } = await seated(url);
  const line = { type: 'chat', text: '棋'.repeat(200) } as const;
  for (let count = 0; count < 200; count++) await host.do(room, line);
  let isAway = false;
  void guest.next('away', ({ until }) => until[0] !== null).then(() => (isAway = true));
  Reflect.get(host.socket.io.engine.transport, 'ws').pause();
  // Each answer has 140 KB. The system's own buffers take the first few megabytes.
  for (let count = 0; count < 200; count++) {
    host.socket.emit('request', { type: 'watch', room, from: 0 }, () => undefined);
    await guest.get({ type: 'lobby', isWatching: false });
  }
  // Sooner than a missed heartbeat would close it.
  await expect.poll(() => isAway, { timeout: 5000 }).toBe(true);
  expect((await roomAsSeenBy(guest, room)).chat).toHaveLength(200);
});

test('malformed packets disturb no game', async () => {
  const url = await serveHere();
  const { host, guest, room } = await seated(url);
  for (const packet of fc.sample(fc.string(), { seed: 7, numRuns: 20 })) {
    const { socket } = await visit(url, 'Raw');
    socket.emit('error', packet).emit(packet || 'x');
    socket.io.engine.write(packet);
  }
  await host.act(room, place('a1'), 0);
  expect((await roomAsSeenBy(guest, room)).game.moves).toEqual(['a1']);
});
