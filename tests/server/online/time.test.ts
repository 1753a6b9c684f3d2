import { expect, test } from 'vitest';
import { clocksAt } from '../../../lib/game/game.ts';
import { LIMITS } from '../../../lib/online/limits.ts';
import { timeRunsOutAt } from '../../../lib/online/room.ts';
import { worldWith } from '../fakes/world.ts';
import { place, roomAsSeenBy } from '../rooms.ts';

const MINUTE = { kind: 'sudden-death', initialMs: 60_000 } as const;

test('the server ends a game on time, and a player cannot', async () => {
  const world = await worldWith();
  const { host, guest, room } = await world.seated({ clocks: [MINUTE, MINUTE] });
  await host.act(room, place('h8'), 0);
  await world.timers.advance(59_900);
  await expect(guest.act(room, { type: 'timeout' }, 1)).rejects.toThrow('time-left');
  await world.settle();
  expect(host.last('events')!.from).toBe(2);
  expect((await roomAsSeenBy(host, room)).game.result).toEqual({ reason: 'timeout', winner: 0 });
});

test('a player who comes back keeps the seat, and one who stays away loses', async () => {
  const world = await worldWith();
  const { host, guest, room } = await world.seated();
  host.link.close();
  await world.timers.advance(LIMITS.graceMs - 100);
  const [until, none] = guest.last('away')!.until;
  expect(until! - world.timers.now()).toSatisfy((left: number) => left > 0 && left < 1000);
  expect(none).toBeNull();

  const back = world.visit('Host', host.secret);
  await world.timers.advance(LIMITS.graceMs);
  expect(guest.last('away')!.until).toEqual([null, null]);
  await back.act(room, place('h8'), 0);
  back.link.close();
  await world.timers.advance(LIMITS.graceMs + 1000);
  expect(await roomAsSeenBy(guest, room)).toMatchObject({
    forfeit: 'away',
    game: { result: { reason: 'abandon', winner: 1 } },
  });
});

test('a page can work out the server’s time, and when it would lose', async () => {
  const world = await worldWith({ graceMs: 7000 });
  const { host, guest, room } = await world.seated({ clocks: [MINUTE, MINUTE] });
  expect(world.visit('New').last('welcome')).toMatchObject({
    now: world.timers.now(),
    graceMs: 7000,
  });
  await world.timers.advance(5000);
  await host.act(room, place('h8'), 0);
  expect(await guest.get({ type: 'ping' })).toEqual([{ type: 'time', now: world.timers.now() }]);
  expect(timeRunsOutAt(await roomAsSeenBy(guest, room))).toBe(world.timers.now() + 60_000);
});

test('nobody pays for the time that no server ran', async () => {
  const world = await worldWith();
  const { host, room } = await world.seated({ clocks: [MINUTE, MINUTE] });
  await world.timers.advance(10_000);
  world.server.kill();
  await world.timers.advance(3600_000);
  await world.start();
  const { game } = await roomAsSeenBy(world.visit('Host', host.secret), room);
  const [{ usedMs }] = clocksAt(game, world.timers.now());
  expect(usedMs).toSatisfy((ms: number) => ms > 8500 && ms < 10_500);
});

test('idle games, finished games and old challenges are cleaned up', async () => {
  const world = await worldWith({ idleMs: 5000, keepMs: 70_000, challengeMs: 100_000 });
  const { host, room } = await world.seated();
  await world.timers.advance(6000);
  expect(host.last('yours')!.game).toBeNull();
  expect((await roomAsSeenBy(host, room)).forfeit).toBe('idle');
  const challenge = await host.challenge();
  const look = () =>
    Promise.all([room, challenge].map((id) => host.ask({ type: 'watch', room: id, from: 0 })));
  await world.timers.advance(60_000);
  expect(await look()).toMatchObject([{ ok: true }, { ok: true }]);
  await world.timers.advance(120_000);
  expect(await look()).toMatchObject(Array(2).fill({ denial: { code: 'not-found' } }));
});
