import { once } from 'node:events';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withDefaults } from '../../../lib/game/settings.ts';
import type { Request } from '../../../lib/online/protocol.ts';
import { startGame } from '../../../scripts/online/visitor.ts';
import { Admissions } from '../../../server/online/admissions.ts';
import { LIMITS } from '../../../lib/online/limits.ts';
import { place, roomAsSeenBy, seated, serveHere, visit } from './visitors.ts';

test('nobody acts out of turn, as a spectator, or with another’s public id', async () => {
  const url = await serveHere();
  const { host, guest, room } = await seated(url);
  await expect(guest.act(room, place('h8'), 0)).rejects.toThrow('not-your-turn');
  const spectator = await visit(url, 'Host');
  await expect(spectator.act(room, { type: 'resign' }, 0)).rejects.toThrow('not-yours');
  await expect(spectator.do(room, { type: 'chat', text: 'hi' })).rejects.toThrow('not-yours');
  await expect(visit(url, 'Host', host.id)).rejects.toThrow('malformed');
  expect((await roomAsSeenBy(spectator, room)).game.log).toEqual([]);
});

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

test('names and chat are kept as one line of text, within their limits', async () => {
  const url = await serveHere();
  for (const name of [' ', '\u200b', '\u3164', 'x'.repeat(25)])
    await expect(visit(url, name)).rejects.toThrow('malformed');
  const [host, guest] = await Promise.all([
    visit(url, "'); drop table--"),
    visit(url, '<b>\n\0\u202ex'),
  ]);
  const room = await startGame(host, guest);
  await expect(host.do(room, { type: 'chat', text: 'x'.repeat(201) })).rejects.toThrow('malformed');
  await host.do(room, { type: 'chat', text: '<img src=x>\r\n"' });
  expect(await roomAsSeenBy(guest, room)).toMatchObject({
    players: [{ name: "'); drop table--" }, { name: '<b> x' }],
    chat: [{ text: '<img src=x> "' }],
  });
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

test('a burst is refused, and a flood is cut off', async () => {
  const visitor = await visit(await serveHere({ messagesPerSecond: 1 }), 'Quick');
  const request: Request = { type: 'lobby', isWatching: false };
  const replies = await Promise.all(Array.from({ length: 20 }, () => visitor.ask(request)));
  expect([replies[0].ok, replies[19]]).toEqual([true, { ok: false, denial: { code: 'too-fast' } }]);
  for (let count = 0; count < 400; count++) visitor.socket.emit('request', request);
  expect((await once(visitor.socket as never, 'disconnect'))[0]).toBe('io server disconnect');
});

test('connections are limited in all, and for each player', async () => {
  const url = await serveHere({ connections: 2, connectionsPerPlayer: 1 });
  const first = await visit(url, 'First');
  await expect(visit(url, 'First', first.secret)).rejects.toThrow('too-many-connections');
  await visit(url, 'Second');
  await expect(visit(url, 'Third')).rejects.toThrow('too-many-connections');
});

test('connections are limited for each address but the server’s own', () => {
  const admissions = new Admissions({ ...LIMITS, connectionsPerAddress: 1 });
  const leave = admissions.admit('192.0.2.1', 'a');
  expect(() => admissions.admit('192.0.2.1', 'b')).toThrow('too-many-connections');
  leave();
  for (const address of ['192.0.2.1', '127.0.0.1', '127.0.0.1']) admissions.admit(address, 'b');
});

test('games and challenges are limited, and a player has one of each', async () => {
  const url = await serveHere({ games: 1, challenges: 1 });
  const { host } = await seated(url);
  await expect(host.challenge()).rejects.toThrow('already-playing');
  const [third, fourth] = await Promise.all([visit(url, 'Third'), visit(url, 'Fourth')]);
  await expect(third.challenge({ size: 99 })).rejects.toThrow('bad-settings');
  await third.challenge();
  const room = await third.challenge();
  await expect(fourth.challenge()).rejects.toThrow('too-many-challenges');
  await expect(host.get({ type: 'accept', room })).rejects.toThrow('already-playing');
  await expect(fourth.get({ type: 'accept', room })).rejects.toThrow('too-many-games');
});

test('malformed messages get typed refusals, and disturb no other game', async () => {
  const url = await serveHere({ messagesPerSecond: 10_000 });
  const [bystanders, own] = [await seated(url), await seated(url)];
  const valid: unknown[] = [bystanders.room, own.room].flatMap((room) => [
    { type: 'do', room, id: 'a', deed: { type: 'act', action: place('h8'), turn: 0 } },
    {
      type: 'do',
      room,
      id: 'b',
      deed: { type: 'act', action: { type: 'declare', count: 1 }, turn: 0 },
    },
    { type: 'watch', room, from: 0 },
    { type: 'withdraw', room },
    { type: 'challenge', terms: { settings: withDefaults({}), starter: 'host', audience: 'open' } },
  ]);
  /** Replaces one value, at any depth. */
  const spoil = (value: unknown, [choice, ...rest]: number[], junk: unknown): unknown => {
    if (choice === undefined || typeof value !== 'object' || !value) return junk;
    const [key, inner] = Object.entries(value)[choice % Object.keys(value).length];
    return Object.assign(structuredClone(value), { [key]: spoil(inner, rest, junk) });
  };
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.uint8Array(), fc.integer());
  const messages = fc.sample(
    fc.tuple(fc.constantFrom(...valid), fc.array(fc.nat(), { maxLength: 5 }), junk),
    { seed: 7, numRuns: 1500 },
  );
  const codes = new Set<string>();
  for (const [message, path, junk] of messages) {
    const reply = await own.host.ask(spoil(message, path, junk) as Request);
    if (!reply.ok) codes.add(reply.denial.code);
  }
  expect(codes).toContain('malformed');
  expect(codes).not.toContain('unavailable');

  for (const packet of fc.sample(fc.string(), { seed: 7, numRuns: 20 })) {
    const { socket } = await visit(url, 'Raw');
    socket.emit('error', packet).emit(packet || 'x');
    socket.io.engine.write(packet);
  }
  await bystanders.host.act(bystanders.room, place('a1'), 0);
  expect((await roomAsSeenBy(bystanders.guest, bystanders.room)).game.moves).toEqual(['a1']);
});
