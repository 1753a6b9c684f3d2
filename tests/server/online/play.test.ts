import { describe, expect, test } from 'vitest';
import { withDefaults } from '../../../lib/game/settings.ts';
import { LIMITS } from '../../../lib/online/limits.ts';
import { startGame } from '../../../scripts/online/visitor.ts';
import { worldWith, type FakePage } from '../fakes/world.ts';
import { place, roomAsSeenBy } from '../rooms.ts';

test('the lobby lists people, open challenges and games as they come', async () => {
  const world = await worldWith();
  const [watcher, host, guest] = ['Watcher', 'Host', 'Guest'].map((name) => world.visit(name));
  await watcher.get({ type: 'lobby', isWatching: true });
  const room = await host.challenge({ rule: 'renju' }, 'open');
  await world.settle();
  expect(watcher.last('lobby')).toMatchObject({
    online: 3,
    challenges: [{ id: room, host: { name: 'Host' } }],
  });

  await guest.get({ type: 'accept', room });
  await world.settle();
  expect(watcher.last('lobby')).toMatchObject({
    challenges: [],
    games: [{ id: room }],
    players: [{ game: null }, { game: room }, { game: room }],
  });
});

test('a challenge to one person is theirs alone to see, accept or decline', async () => {
  const world = await worldWith();
  const [host, guest, other] = ['Host', 'Guest', 'Other'].map((name) => world.visit(name));
  const room = await host.challenge({}, { id: guest.id, name: '' });
  await world.settle();
  expect(guest.last('yours')!.challenges[0].id).toBe(room);
  expect(await other.get({ type: 'lobby', isWatching: true })).toMatchObject([{ challenges: [] }]);
  for (const type of ['accept', 'withdraw'] as const)
    await expect(other.get({ type, room })).rejects.toThrow('not-yours');
  await expect(host.get({ type: 'accept', room })).rejects.toThrow('own-challenge');
  await guest.get({ type: 'withdraw', room });
  await expect(guest.get({ type: 'accept', room })).rejects.toThrow('not-found');
});

test('of two who accept at once, one gets the game', async () => {
  const world = await worldWith();
  const [host, ...guests] = ['Host', 'One', 'Two'].map((name) => world.visit(name));
  const room = await host.challenge();
  const replies = await Promise.all(guests.map((guest) => guest.ask({ type: 'accept', room })));
  expect(replies.map(({ ok }) => ok).sort()).toEqual([false, true]);
});

test('a repeated action applies once, and one meant for an earlier position not at all', async () => {
  const world = await worldWith();
  const { host, guest, room } = await world.seated({ opening: 'swap2' });
  await host.act(room, place('h8'), 0, 'first');
  await host.act(room, place('h8'), 0, 'first');
  await expect(host.act(room, place('h9'), 0)).rejects.toThrow('stale');
  expect((await roomAsSeenBy(guest, room)).game.moves).toEqual(['h8']);
});

test('an undo needs the other player’s consent, and may be asked for once in a turn', async () => {
  const world = await worldWith();
  const { host, guest, room } = await world.seated();
  await host.act(room, place('h8'), 0);
  await host.do(room, { type: 'ask-undo' });
  await expect(host.do(room, { type: 'allow-undo' })).rejects.toThrow('cannot-undo');
  await guest.do(room, { type: 'refuse-undo' });
  await expect(host.do(room, { type: 'ask-undo' })).rejects.toThrow('cannot-undo');
  await guest.act(room, place('h9'), 1);
  await host.do(room, { type: 'ask-undo' });
  await guest.do(room, { type: 'allow-undo' });
  expect((await roomAsSeenBy(host, room)).game.moves).toEqual([]);
});

test('an offer or an answer that was held up does not apply to a later position', async () => {
  const world = await worldWith();
  const { host, guest, room } = await world.seated();
  await host.act(room, place('h8'), 0);
  await guest.act(room, place('h9'), 1);
  await expect(host.act(room, { type: 'offer-draw' }, 1)).rejects.toThrow('stale');
  await expect(host.do(room, { type: 'ask-undo', turn: 1 })).rejects.toThrow('stale');
  await host.act(room, { type: 'offer-draw' }, 2);
  await host.do(room, { type: 'ask-undo', turn: 2 });
  await expect(guest.act(room, { type: 'accept-draw' }, 0)).rejects.toThrow('stale');
  await expect(guest.do(room, { type: 'allow-undo', turn: 1 })).rejects.toThrow('stale');
  await guest.act(room, { type: 'resign' }, 0);
  expect((await roomAsSeenBy(host, room)).game.result).toEqual({ reason: 'resign', winner: 0 });
});

test('a command sent again after a reload and a restart acts once, and brings its event', async () => {
  const world = await worldWith();
  const { host, room } = await world.seated();
  const chat = { type: 'chat', text: 'Hello' } as const;
  await host.do(room, chat, 'same');
  world.server.kill();
  await world.start();
  const back = world.visit('Host', host.secret);
  await back.do(room, chat, 'same');
  expect(back.last('events')!.events[0]).toMatchObject({ id: 'same' });
  expect((await roomAsSeenBy(back, room)).chat).toHaveLength(1);
});

test('a challenge sent again is the same one, even after it was accepted', async () => {
  const world = await worldWith();
  const [host, guest] = [world.visit('Host'), world.visit('Guest')];
  const terms = { settings: withDefaults({}), starter: 'host', audience: 'link' } as const;
  const send = async (page: FakePage) => (await page.get({ type: 'challenge', terms, id: '1' }))[0];
  const first = await send(host);
  const room = host.last('challenge')!.challenge.id;
  expect(await send(world.visit('Host', host.secret))).toEqual(first);
  expect(await send(guest)).not.toMatchObject({ challenge: { id: room } });
  await guest.get({ type: 'accept', room });
  expect(await send(host)).toEqual({ type: 'started', room });
});

test.each([
  ['Ann', 'Ann (2)'],
  ['ａＮ\u200bn', 'ａＮ\u200bn (2)'],
  ['Anna', 'Anna'],
])('Ann’s opponent %s plays as %s', async (name, shown) => {
  const world = await worldWith();
  const host = world.visit('Ann');
  const { players } = await roomAsSeenBy(host, await startGame(host, world.visit(name)));
  expect(players.map((player) => player.name)).toEqual(['Ann', shown]);
});

describe('a link that is accepted while its host is away', () => {
  async function accepted() {
    const world = await worldWith();
    const [host, guest] = [world.visit('Host'), world.visit('Guest')];
    const room = await host.challenge();
    host.link.close();
    await guest.get({ type: 'watch', room, from: 0 });
    await guest.get({ type: 'accept', room });
    await world.timers.advance(2 * LIMITS.graceMs);
    return { world, guest, room, comeBack: () => world.visit('Host', host.secret) };
  }

  test('starts when the host is back, and is nobody else’s meanwhile', async () => {
    const { world, guest, room, comeBack } = await accepted();
    expect(guest.last('challenge')!.challenge.acceptedBy).toEqual({ id: guest.id, name: 'Guest' });
    await expect(world.visit('Late').get({ type: 'accept', room })).rejects.toThrow('not-yours');
    expect(guest.last('started')).toBeUndefined();
    const host = comeBack();
    await world.settle();
    expect([host, guest].map((page) => page.last('started')?.room)).toEqual([room, room]);
  });

  test('waits until both are there, across a restart', async () => {
    const { world, guest, room, comeBack } = await accepted();
    world.server.kill();
    await world.start();
    const host = comeBack();
    await world.settle();
    expect(host.last('yours')).toMatchObject({ game: null, challenges: [{ acceptedBy: {} }] });
    await world.visit('Guest', guest.secret).get({ type: 'watch', room, from: 0 });
    await world.settle();
    expect(host.last('yours')).toEqual({ type: 'yours', game: room, challenges: [] });
  });

  test('stays open if the guest thinks better of it', async () => {
    const { world, guest, room, comeBack } = await accepted();
    await guest.get({ type: 'withdraw', room });
    const host = comeBack();
    await world.settle();
    expect(host.last('yours')).toMatchObject({ game: null, challenges: [{ id: room }] });
  });
});
