import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withDefaults } from '../../../lib/game/settings.ts';
import type { Request } from '../../../lib/online/protocol.ts';
import { startGame } from '../../../scripts/online/visitor.ts';
import { Admissions } from '../../../server/online/admissions.ts';
import { LIMITS } from '../../../lib/online/limits.ts';
import { worldWith } from '../fakes/world.ts';
import { place, roomAsSeenBy } from '../rooms.ts';

test('nobody acts out of turn, as a spectator, or with another’s public id', async () => {
  const world = await worldWith();
  const { host, guest, room } = await world.seated();
  await expect(guest.act(room, place('h8'), 0)).rejects.toThrow('not-your-turn');
  const spectator = world.visit('Host');
  await expect(spectator.act(room, { type: 'resign' }, 0)).rejects.toThrow('not-yours');
  await expect(spectator.do(room, { type: 'chat', text: 'hi' })).rejects.toThrow('not-yours');
  expect(() => world.visit('Host', host.id)).toThrow('malformed');
  expect((await roomAsSeenBy(spectator, room)).game.log).toEqual([]);
});

test('names and chat are kept as one line of text, within their limits', async () => {
  const world = await worldWith();
  for (const name of [' ', '\u200b', '\u3164', 'x'.repeat(25)])
    expect(() => world.visit(name)).toThrow('malformed');
  const [host, guest] = [world.visit("'); drop table--"), world.visit('<b>\n\0\u202ex')];
  const room = await startGame(host, guest);
  await expect(host.do(room, { type: 'chat', text: 'x'.repeat(201) })).rejects.toThrow('malformed');
  await host.do(room, { type: 'chat', text: '<img src=x>\r\n"' });
  expect(await roomAsSeenBy(guest, room)).toMatchObject({
    players: [{ name: "'); drop table--" }, { name: '<b> x' }],
    chat: [{ text: '<img src=x> "' }],
  });
});

test('a burst is refused until the rate allows more, and a flood is cut off', async () => {
  const world = await worldWith();
  const page = world.visit('Quick');
  const request: Request = { type: 'lobby', isWatching: false };
  const replies = await Promise.all(Array.from({ length: 31 }, () => page.ask(request)));
  expect(replies.filter(({ ok }) => !ok)).toMatchObject([{ denial: { code: 'too-fast' } }]);
  await world.settle();
  expect([(await page.ask(request)).ok, page.isDropped]).toEqual([true, false]);
  for (let count = 0; count < 400; count++) page.link.request(request, () => undefined);
  expect(page.isDropped).toBe(true);
});

test('requests do not pile up behind a store that hangs', async () => {
  const world = await worldWith();
  const page = world.visit('Patient');
  world.store.fault = () => new Promise(() => {});
  let unanswered = 0;
  for (let count = 0; count < 200; count++) {
    unanswered++;
    page.link.request({ type: 'watch', room: 'any', from: 0 }, () => unanswered--);
    await world.timers.advance(100);
  }
  expect(unanswered).toBe(32);
});

test('connections are limited in all, and for each player', async () => {
  const world = await worldWith({ connections: 2, connectionsPerPlayer: 1 });
  const first = world.visit('First');
  expect(() => world.visit('First', first.secret)).toThrow('too-many-connections');
  world.visit('Second');
  expect(() => world.visit('Third')).toThrow('too-many-connections');
  first.link.close();
  expect(world.visit('Third').id).toHaveLength(22);
});

test('connections are limited for each address that is known', () => {
  const admissions = new Admissions({ ...LIMITS, connectionsPerAddress: 1 });
  const leave = admissions.admit('192.0.2.1', 'a');
  expect(() => admissions.admit('192.0.2.1', 'b')).toThrow('too-many-connections');
  leave();
  for (const address of ['192.0.2.1', undefined, undefined]) admissions.admit(address, 'b');
});

test('games and challenges are limited, and a player has one of each', async () => {
  const world = await worldWith({ games: 1, challenges: 1 });
  const { host } = await world.seated();
  await expect(host.challenge()).rejects.toThrow('already-playing');
  const [third, fourth] = [world.visit('Third'), world.visit('Fourth')];
  await expect(third.challenge({ size: 99 })).rejects.toThrow('bad-settings');
  await third.challenge();
  const room = await third.challenge();
  await expect(fourth.challenge()).rejects.toThrow('too-many-challenges');
  await expect(host.get({ type: 'accept', room })).rejects.toThrow('already-playing');
  await expect(fourth.get({ type: 'accept', room })).rejects.toThrow('too-many-games');
});

test('malformed messages get typed refusals, and disturb no other game', async () => {
  const world = await worldWith({ messagesPerSecond: 10_000 });
  const [bystanders, own] = [await world.seated(), await world.seated()];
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
  await bystanders.host.act(bystanders.room, place('a1'), 0);
  expect((await roomAsSeenBy(bystanders.guest, bystanders.room)).game.moves).toEqual(['a1']);
});
