import { expect, test } from 'vitest';
import type { Action } from '../../../../lib/game/action.ts';
import { withDefaults } from '../../../../lib/game/settings.ts';
import { CHECK_EVERY_MS, type RoomEvent } from '../../../../lib/online/protocol.ts';
import { listGames } from '../../../../web/model/games/game-store.ts';
import { OnlineClient } from '../../../../web/model/online/client.svelte.ts';
import { OnlineSession } from '../../../../web/model/online/online-session.svelte.ts';
import { PROFILE } from '../../../../web/model/online/profile.ts';
import { FakeBrowser } from '../../fakes.ts';
import { FakeTransport } from './fake-transport.ts';

/** A server with one game, between this browser in seat 0 and a rival whom the test plays. */
function table() {
  const browser = new FakeBrowser();
  const { timers } = browser;
  const players = ['me', 'rival'].map((id) => ({ id, name: id }));
  const events = [
    { type: 'start', at: timers.now(), players, settings: withDefaults({}), earlierScore: [0, 0] },
  ] as RoomEvent[];
  const since = (from: number) =>
    ({
      type: 'events',
      room: 'room',
      from,
      events: events.slice(from),
      now: timers.now(),
    }) as const;

  function rivalDoes(action: Action, turn: number) {
    const deed = { type: 'act', action, turn } as const;
    return since(
      events.push({ type: 'deed', at: timers.now(), seat: 1, id: `r${turn}`, deed }) - 1,
    );
  }

  async function visit(game: string | null = 'room') {
    const tab = browser.openTab();
    await tab.store.value(PROFILE).load();
    const transport = new FakeTransport((request) => {
      if (request.type === 'watch') return { ok: true, notices: [since(request.from)] };
      if (request.type !== 'do') return { ok: true, notices: [] };
      events.push({ type: 'deed', at: timers.now(), seat: 0, id: request.id, deed: request.deed });
      return { ok: true, notices: [since(events.length - 1)] };
    });
    const client = new OnlineClient(tab, transport);
    const leave = client.use();
    const welcome = async () => {
      transport.accept();
      transport.tell({
        type: 'welcome',
        you: 'me',
        address: null,
        now: timers.now(),
        graceMs: 60_000,
      });
      transport.tell({ type: 'yours', game, challenges: [] });
      await browser.settle();
    };
    await welcome();
    return { ...tab, transport, client, leave, welcome };
  }
  return { browser, timers, rivalDoes, visit };
}

test('a move made without a connection shows at once, and is sent when it is back', async () => {
  const { timers, visit } = table();
  const { client, transport, welcome } = await visit();
  const { room } = client.follow('room');
  const session = new OnlineSession(room, room.confirmed!, 0);
  transport.drop();
  const lostAt = timers.now();
  session.input({ type: 'place', point: 'h8' });
  await timers.advance(3000);
  expect([session.game.moves, room.confirmed!.game.moves, room.serverTime()]).toEqual([
    ['h8'],
    [],
    lostAt,
  ]);
  await welcome();
  expect([session.game.moves, room.confirmed!.game.moves]).toEqual([['h8'], ['h8']]);
});

test('a lost notice is made up for by the next check, and a repeated one changes nothing', async () => {
  const { timers, visit, rivalDoes } = table();
  const { client, transport } = await visit();
  const { room } = client.follow('room');
  await room.perform(0, { type: 'act', action: { type: 'place', point: 'h8' }, turn: 0 });
  const lost = rivalDoes({ type: 'place', point: 'i9' }, 1);
  await timers.advance(CHECK_EVERY_MS);
  expect(room.confirmed!.game.moves).toEqual(['h8', 'i9']);
  transport.tell(lost);
  expect([room.confirmed!.game.moves, client.socket.rejection]).toEqual([['h8', 'i9'], undefined]);
});

test('every tab knows of a live game, until it ends and is in the library', async () => {
  const { browser, timers, visit, rivalDoes } = table();
  const { transport, store, liveGame, leave } = await visit();
  const other = browser.openTab();
  leave();
  await timers.advance(10 * 60_000);
  expect([liveGame.id, other.liveGame.id, transport.active]).toEqual(['room', 'room', true]);

  transport.tell(rivalDoes({ type: 'resign' }, 0));
  await browser.settle();
  await timers.advance(CHECK_EVERY_MS);
  expect([liveGame.id, other.liveGame.id, transport.active]).toEqual([undefined, undefined, false]);
  expect(await listGames(store, 9, () => true)).toMatchObject([
    { game: { result: { winner: 0 } } },
  ]);
});

test('a game that ended while the page was closed is filed on the next visit', async () => {
  const { visit, rivalDoes } = table();
  (await visit()).transport.drop();
  rivalDoes({ type: 'resign' }, 0);
  const { store } = await visit(null);
  expect(await listGames(store, 9, () => true)).toHaveLength(1);
  expect(store.value(PROFILE).current.unfiled).toBeNull();
});

test('the live game of a tab that was closed is forgotten', async () => {
  const browser = new FakeBrowser();
  browser.openTab().liveGame.id = 'room';
  const { liveGame } = browser.openTab();
  expect(liveGame.id).toBe('room');
  await browser.timers.advance(2 * 60_000);
  expect(liveGame.id).toBeUndefined();
});

test('a client runs no timer until it is used, or after it is left', async () => {
  const tab = new FakeBrowser().openTab();
  const idle = tab.timers.pending;
  const client = new OnlineClient(tab, new FakeTransport(() => ({ ok: true, notices: [] })));
  expect(tab.timers.pending).toBe(idle);
  client.use()();
  await tab.timers.advance(CHECK_EVERY_MS);
  expect(tab.timers.pending).toBe(idle);
});
