import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sleep } from '../../../lib/clock/timers.ts';
import { clocksAt } from '../../../lib/game/game.ts';
import { withDefaults } from '../../../lib/game/settings.ts';
import { LIMITS } from '../../../lib/online/limits.ts';
import type { Request } from '../../../lib/online/protocol.ts';
import { hasMove } from '../../../scripts/online/visitor.ts';
import type { Fault } from '../fakes/memory-store.ts';
import { worldWith, type FakePage } from '../fakes/world.ts';
import { place, roomAsSeenBy } from '../rooms.ts';

const TEN_SECONDS = { kind: 'per-move', moveMs: 10_000 } as const;

async function clocked() {
  const world = await worldWith();
  const table = await world.seated({ clocks: [TEN_SECONDS, TEN_SECONDS] });
  await world.timers.advance(3000);
  return { world, ...table };
}

test.each([
  ['every call', /./],
  ['only the events', /append/],
])('while %s fails, moves are refused and no clock is charged', async (_, failing) => {
  const { world, host, guest, room } = await clocked();
  world.store.fault = (call) => (failing.test(call) ? 'refused' : undefined);
  await expect(host.act(room, place('h8'), 0)).rejects.toThrow('unavailable');
  await world.timers.advance(120_000);
  expect(world.server.service.isHealthy).toBe(false);

  world.store.fault = () => undefined;
  await host.act(room, place('h8'), 0);
  expect(world.server.service.isHealthy).toBe(true);
  const { game } = await roomAsSeenBy(guest, room);
  expect(clocksAt(game, world.timers.now())[0].usedMs).toBeLessThan(3500);
  expect(world.server.errors).toEqual(['the store has failed']);
});

test.each(['hangs', 'sleeps'])('a server that %s for a minute charges nobody', async (how) => {
  const { world, host, guest, room } = await clocked();
  if (how === 'hangs') {
    const back = sleep(world.timers, 60_000);
    world.store.fault = () => back.then(() => undefined);
    await world.timers.advance(30_000);
    expect(world.server.service.isHealthy).toBe(false);
  } else world.timers.jump(60_000);
  await host.act(room, place('h8'), 0);
  expect((await roomAsSeenBy(guest, room)).game.moves).toEqual(['h8']);
});

test('a move that was stored though its write failed reaches both players, once', async () => {
  const { world, host, guest, room } = await clocked();
  world.store.fault = (call) => (call === 'events.append' ? 'unanswered' : undefined);
  await expect(host.act(room, place('h8'), 0, 'move')).rejects.toThrow('unavailable');
  world.store.fault = () => undefined;
  await world.settle();
  expect(
    guest.notices.filter((notice) => notice.type === 'events' && hasMove(0)(notice)),
  ).toHaveLength(1);
  await host.act(room, place('h8'), 0, 'move');
  expect((await roomAsSeenBy(guest, room)).game.moves).toEqual(['h8']);
});

test('a failed read at start is not taken for a damaged game', async () => {
  const { world, host, room } = await clocked();
  world.server.kill();
  await world.timers.advance(LIMITS.graceMs);
  world.store.fault = (call) => (call === 'events.read' ? 'refused' : undefined);
  await expect(world.start()).rejects.toThrow('events.read');
  world.store.fault = () => undefined;
  await world.start();
  expect(world.visit('Host', host.secret).last('yours')!.game).toBe(room);
});

test('whichever calls fail, requests that are repeated play one whole game', async () => {
  const faults = fc.array(fc.constantFrom<Fault>('refused', 'unanswered', ...Array(18)), {
    minLength: 300,
  });
  const playsThrough = async (script: Fault[]) => {
    const world = await worldWith();
    const pages = [world.visit('Host'), world.visit('Guest')];
    const left = [...script];
    world.store.fault = () => left.pop();
    async function insist(page: FakePage, request: Request) {
      let reply = await page.ask(request);
      while (!reply.ok && reply.denial.code === 'unavailable') {
        await world.timers.advance(100);
        reply = await page.ask(request);
      }
      expect(reply).toMatchObject({ ok: true });
    }
    const terms = { settings: withDefaults({}), starter: 'host', audience: 'open' } as const;
    await insist(pages[0], { type: 'challenge', terms, id: 'one' });
    const room = pages[0].last('challenge')!.challenge.id;
    await insist(pages[1], { type: 'accept', room });
    const points = 'a1 a2 b1 b2 c1 c2 d1 d2 e1'.split(' ');
    for (const [turn, point] of points.entries()) {
      const deed = { type: 'act', action: place(point), turn } as const;
      await insist(pages[turn % 2], { type: 'do', room, id: point, deed });
    }
    left.length = 0;
    world.server.kill();
    await world.start();
    const back = world.visit('Host', pages[0].secret);
    expect((await roomAsSeenBy(back, room)).game.moves).toEqual(points);
    expect(back.last('yours')).toEqual({ type: 'yours', game: null, challenges: [] });
  };
  await fc.assert(fc.asyncProperty(faults, playsThrough), { seed: 7, numRuns: 60 });
});
