import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { clocksAt } from '../../../lib/game/game.ts';
import { openStore } from '../../../server/store/open.ts';
import { scratchFile } from '../../cli/run-wuzi.ts';
import { FakeTimers } from '../../lib/clock/fake-timers.ts';
import { World } from '../fakes/world.ts';
import { place, roomAsSeenBy } from '../rooms.ts';

const { stoppedAt, live, finished, secrets } = JSON.parse(
  readFileSync('tests/fixtures/v1/server.json', 'utf8'),
);

/** Today's server, started on the first release's data half an hour after that one stopped. */
async function upgraded() {
  const data = scratchFile('data');
  mkdirSync(data);
  const files = unzipSync(readFileSync('tests/fixtures/v1/server-data.zip'));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(data, name), bytes);
  const timers = new FakeTimers(stoppedAt + 1800_000);
  const { store, close } = await openStore({ data }, timers, pino({ enabled: false }));
  onTestFinished(close);
  const world = new World(store, timers);
  await world.start();
  return { world, as: (name: string) => world.visit(name, secrets[name]) };
}

test('a live game of the first release goes on to its end, with its clocks and chat', async () => {
  const { world, as } = await upgraded();
  const [cy, di] = [as('Cy'), as('Di')];
  expect(cy.last('yours')!.game).toBe(live);
  const { game, turn, chat, players } = await roomAsSeenBy(di, live);
  expect(players.map(({ name }) => name)).toEqual(['Cy', 'Di']);
  expect(game.moves).toEqual(['h8', 'h9', 'i8', 'i9', 'j8']);
  expect(chat).toEqual([
    { seat: 0, text: 'Just between us' },
    { seat: 1, text: '好棋' },
  ]);
  const clocks = clocksAt(game, world.timers.now());
  expect(clocks.map(({ remainingMs, usedMs }) => remainingMs + usedMs)).toEqual([615_000, 610_000]);
  for (const { usedMs } of clocks) expect(usedMs).toBeLessThan(5000);

  for (const [step, point] of ['a1', 'k8', 'a3', 'l8'].entries())
    await (step % 2 ? cy : di).act(live, place(point), turn + step);
  expect((await roomAsSeenBy(cy, live)).game.result).toMatchObject({ reason: 'five', winner: 0 });
});

test('its games are unlisted, and their chat is hidden from spectators', async () => {
  const { world, as } = await upgraded();
  as('Cy');
  const stranger = world.visit('Stranger');
  expect(JSON.stringify(await stranger.get({ type: 'lobby', isWatching: true }))).not.toContain(
    live,
  );
  for (const room of [live, finished])
    expect((await roomAsSeenBy(stranger, room)).chat).toEqual([]);
});

test('its finished game can be read, and its open challenge accepted', async () => {
  const { as } = await upgraded();
  const [ann, bo] = [as('Ann'), as('Bo')];
  expect(await roomAsSeenBy(ann, finished)).toMatchObject({
    game: { moves: 'h8 a1 i8 a3 j8 a5 k8 a7 l8'.split(' '), result: { winner: 0 } },
    chat: [{ text: 'Good luck' }, { text: 'Thanks' }],
  });
  await ann.get({ type: 'lobby', isWatching: true });
  const [{ id: room }] = ann.last('lobby')!.challenges;
  await ann.get({ type: 'accept', room });
  expect(await roomAsSeenBy(bo, room)).toMatchObject({
    players: [{ name: 'Bo' }, { name: 'Ann' }],
    game: { settings: { clocks: [{ initialMs: 60_000 }, { initialMs: 60_000 }] } },
  });
});
