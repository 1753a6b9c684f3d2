import { expect, test } from 'vitest';
import { withDefaults } from '../../../lib/game/settings.ts';
import { rematchId } from '../../../lib/online/room.ts';
import { place, roomAsSeenBy, seated, serveHere, visit } from './visitors.ts';

test('the lobby lists people, open challenges and games as they come', async () => {
  const url = await serveHere();
  const [watcher, host, guest] = await Promise.all(
    ['Watcher', 'Host', 'Guest'].map((name) => visit(url, name)),
  );
  await watcher.get({ type: 'lobby', isWatching: true });
  const listed = watcher.next('lobby', ({ challenges }) => challenges.length === 1);
  const room = await host.challenge({ rule: 'renju' }, 'open');
  expect(await listed).toMatchObject({
    online: 3,
    challenges: [{ id: room, host: { name: 'Host' } }],
  });

  const playing = watcher.next(
    'lobby',
    ({ games, challenges }) => games.length > challenges.length,
  );
  await guest.get({ type: 'accept', room });
  expect((await playing).players.map(({ game }) => game)).toEqual([null, room, room]);
});

test('a challenge to one person is theirs alone to see, accept or decline', async () => {
  const url = await serveHere();
  const [host, guest, other] = await Promise.all(
    ['Host', 'Guest', 'Other'].map((name) => visit(url, name)),
  );
  const invited = guest.next('yours', ({ challenges }) => challenges.length === 1);
  const room = await host.challenge({}, { id: guest.id, name: '' });
  expect((await invited).challenges[0].id).toBe(room);
  expect(await other.get({ type: 'lobby', isWatching: true })).toMatchObject([{ challenges: [] }]);
  for (const type of ['accept', 'withdraw'] as const)
    await expect(other.get({ type, room })).rejects.toThrow('not-yours');
  await expect(host.get({ type: 'accept', room })).rejects.toThrow('own-challenge');
  await guest.get({ type: 'withdraw', room });
  await expect(guest.get({ type: 'accept', room })).rejects.toThrow('not-found');
});

test('of two who accept at once, one gets the game', async () => {
  const url = await serveHere();
  const [host, ...guests] = await Promise.all(
    ['Host', 'One', 'Two'].map((name) => visit(url, name)),
  );
  const room = await host.challenge();
  const replies = await Promise.all(guests.map((guest) => guest.ask({ type: 'accept', room })));
  expect(replies.map(({ ok }) => ok).sort()).toEqual([false, true]);
});

test('a repeated action applies once, and one meant for an earlier position not at all', async () => {
  const { host, guest, room } = await seated(await serveHere(), { opening: 'swap2' });
  await host.act(room, place('h8'), 0, 'first');
  await host.act(room, place('h8'), 0, 'first');
  await expect(host.act(room, place('h9'), 0)).rejects.toThrow('stale');
  expect((await roomAsSeenBy(guest, room)).game.moves).toEqual(['h8']);
});

test('an undo needs the other player’s leave, and may be asked for once in a turn', async () => {
  const { host, guest, room } = await seated(await serveHere());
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
  const { host, guest, room } = await seated(await serveHere());
  await expect(host.do(room, { type: 'rematch' })).rejects.toThrow('not-over');
  await host.act(room, { type: 'offer-draw' }, 0);
  await guest.act(room, { type: 'accept-draw' }, 0);
  await host.do(room, { type: 'rematch' });
  const started = host.next('started');
  await guest.do(room, { type: 'rematch' });
  expect((await started).room).toBe(rematchId(room));
  expect(await roomAsSeenBy(host, rematchId(room))).toMatchObject({
    earlierScore: [0.5, 0.5],
    game: { settings: { starter: 1 } },
  });
});

test('a rematch does not start without a player who has gone', async () => {
  const { host, guest, room } = await seated(await serveHere());
  await guest.get({ type: 'lobby', isWatching: true });
  await host.act(room, { type: 'resign' }, 0);
  await host.do(room, { type: 'rematch' });
  host.socket.close();
  await guest.next('lobby', ({ online }) => online === 1);
  await expect(guest.do(room, { type: 'rematch' })).rejects.toThrow('absent');
});

test('the server ends a game on time, and a player cannot', async () => {
  const { clocks } = withDefaults({});
  const { host, guest, room } = await seated(await serveHere(), {
    clocks: [clocks[0], { kind: 'per-move', moveMs: 1000 }],
  });
  await expect(guest.act(room, { type: 'timeout' }, 0)).rejects.toThrow('time-left');
  await host.act(room, place('h8'), 0);
  await host.next('events', ({ from }) => from === 2);
  expect((await roomAsSeenBy(host, room)).game.result).toEqual({ reason: 'timeout', winner: 0 });
});

test('a player who comes back keeps the seat, and one who stays away loses', async () => {
  const url = await serveHere({ graceMs: 2000 });
  const { host, guest, room } = await seated(url);
  host.socket.close();
  expect((await guest.next('away')).until).toEqual([expect.any(Number), null]);
  const back = await visit(url, 'Host', host.secret);
  await back.act(room, place('h8'), 0);
  back.socket.close();
  await guest.next('events', ({ from }) => from === 2);
  expect((await roomAsSeenBy(guest, room)).game.result).toEqual({ reason: 'abandon', winner: 1 });
});

test('idle games, finished games and old challenges are cleaned up', async () => {
  const url = await serveHere({
    idleMs: 300,
    keepMs: 300,
    challengeMs: 1000,
    messagesPerSecond: 1000,
  });
  const { host, room } = await seated(url);
  await host.next('yours', ({ game }) => game === null);
  const challenge = await host.challenge();
  for (const id of [room, challenge]) {
    const look = () => host.ask({ type: 'watch', room: id, from: 0 });
    await expect
      .poll(look, { timeout: 30_000, interval: 200 })
      .toEqual({ ok: false, denial: { code: 'not-found' } });
  }
});
