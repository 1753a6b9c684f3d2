import { expect, test } from 'vitest';
import { rematchId } from '../../../lib/online/room.ts';
import { worldWith } from '../fakes/world.ts';
import { roomAsSeenBy } from '../rooms.ts';

const REMATCH = { type: 'rematch' } as const;

/** The game is drawn, and its host wants another. */
async function wished() {
  const world = await worldWith();
  const { host, guest, room } = await world.seated();
  await expect(host.do(room, REMATCH)).rejects.toThrow('not-over');
  await host.act(room, { type: 'offer-draw' }, 0);
  await guest.act(room, { type: 'accept-draw' }, 0);
  await host.do(room, REMATCH);
  const wishes = async () => (await roomAsSeenBy(guest, room)).rematchWantedBy;
  return { world, host, guest, room, wishes };
}

test('a rematch needs both players, alternates the start and keeps the score', async () => {
  const { host, guest, room } = await wished();
  await guest.do(room, REMATCH);
  expect(host.last('started')!.room).toBe(rematchId(room));
  expect(await roomAsSeenBy(host, rematchId(room))).toMatchObject({
    earlierScore: [0.5, 0.5],
    game: { settings: { starter: 1 } },
  });
  await expect(host.do(room, { type: 'no-rematch' })).rejects.toThrow('stale');
});

test('a wish does not start a game for a player who left and came back to the lobby', async () => {
  const { world, host, guest, room, wishes } = await wished();
  host.link.close();
  const back = world.visit('Host', host.secret);
  await guest.do(room, REMATCH);
  await world.settle();
  expect([await wishes(), back.last('yours')!.game]).toEqual([[1], null]);
});

test('a wish lapses when its player’s last page leaves the game', async () => {
  const { world, host, room, wishes } = await wished();
  const tab = world.visit('Host', host.secret);
  await roomAsSeenBy(tab, room);
  host.link.close();
  await world.settle();
  expect(await wishes()).toEqual([0]);
  await tab.get({ type: 'unwatch', room });
  await world.settle();
  expect(await wishes()).toEqual([]);
});

test('a wish outlasts a second tab, and can be withdrawn', async () => {
  const { world, host, room, wishes } = await wished();
  const tab = world.visit('Host', host.secret);
  await roomAsSeenBy(tab, room);
  tab.link.close();
  await world.settle();
  expect(await wishes()).toEqual([0]);
  await host.do(room, { type: 'no-rematch' });
  expect(await wishes()).toEqual([]);
});

test('a rematch takes away both players’ challenges', async () => {
  const { world, host, guest, room } = await wished();
  for (const page of [host, guest]) await page.challenge({}, 'open');
  await guest.do(room, REMATCH);
  const [lobby] = await world.visit('Other').get({ type: 'lobby', isWatching: true });
  expect(lobby).toMatchObject({ playing: 1, challenges: [] });
});

test('a rematch that the store held up starts by itself', async () => {
  const { world, host, guest, room } = await wished();
  world.store.fault = (call) => (call === 'events.open' ? 'refused' : undefined);
  await expect(guest.do(room, REMATCH)).rejects.toThrow('unavailable');
  world.store.fault = () => undefined;
  await world.settle();
  expect(host.last('started')!.room).toBe(rematchId(room));
});
