import { expect, test } from 'vitest';
import { rematchId } from '../../../lib/online/room.ts';
import { worldWith } from '../fakes/world.ts';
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

test('a rematch needs both players, alternates the start and keeps the score', async () => {
  const world = await worldWith();
  const { host, guest, room } = await world.seated();
  await expect(host.do(room, { type: 'rematch' })).rejects.toThrow('not-over');
  await host.act(room, { type: 'offer-draw' }, 0);
  await guest.act(room, { type: 'accept-draw' }, 0);
  await host.do(room, { type: 'rematch' });
  await guest.do(room, { type: 'rematch' });
  expect(host.last('started')!.room).toBe(rematchId(room));
  expect(await roomAsSeenBy(host, rematchId(room))).toMatchObject({
    earlierScore: [0.5, 0.5],
    game: { settings: { starter: 1 } },
  });
});

test('a rematch does not start without a player who has gone', async () => {
  const world = await worldWith();
  const { host, guest, room } = await world.seated();
  await host.act(room, { type: 'resign' }, 0);
  await host.do(room, { type: 'rematch' });
  host.link.close();
  await expect(guest.do(room, { type: 'rematch' })).rejects.toThrow('absent');
});
