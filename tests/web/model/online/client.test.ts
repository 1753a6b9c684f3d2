import { expect, test } from 'vitest';
import { LIMITS } from '../../../../lib/online/limits.ts';
import { CHECK_AFTER_MS } from '../../../../lib/online/protocol.ts';
import { addressOf } from '../../../../web/base/routes/routes.ts';
import { place } from '../../../server/rooms.ts';
import { FakeBrowser } from '../../fakes.ts';
import { Tab } from './device.ts';
import { lobby, table } from './table.ts';

const HOME = addressOf('home');

test('a lost notice is made up for by the next check, and a repeated one changes nothing', async () => {
  const { timers, ann, bo } = await table();
  bo.device.network.delays = () => [];
  ann.session!.input(place('h8'));
  await timers.advance(100);
  bo.device.network.delays = () => [10, 50];
  expect(bo.session!.game.moves).toEqual([]);
  await timers.advance(CHECK_AFTER_MS.awaitingMove + 1200);
  expect([bo.session!.game.moves, bo.client.socket.rejection]).toEqual([['h8'], undefined]);
});

test('every tab knows of a live game, until it ends and is in the library', async () => {
  const { timers, ann, bo } = await table();
  const { id } = ann.remote!;
  ann.go(HOME);
  const other = new Tab(ann.device);
  other.go(HOME);
  await timers.advance(2 * LIMITS.graceMs);
  expect([ann.liveGame.id, other.liveGame.id, ann.transport.active]).toEqual([id, id, true]);

  bo.session!.input({ type: 'resign' });
  await timers.advance(2000);
  expect([ann.liveGame.id, other.liveGame.id]).toEqual([undefined, undefined]);
  expect([ann.transport.active, ann.liveGame.ended]).toEqual([false, { id, ending: 'won' }]);
  expect([...ann.device.library.values()]).toMatchObject([{ game: { result: { winner: 0 } } }]);
  expect(bo.liveGame.ended).toBeUndefined();
});

test('a loss for being away is announced on the next visit, and the game is filed', async () => {
  const { timers, ann } = await table();
  const { id } = ann.remote!;
  ann.go(HOME);
  ann.close();
  await timers.advance(LIMITS.graceMs + 1000);
  ann.load();
  await timers.advance(100);
  expect(ann.liveGame.ended).toEqual({ id, ending: 'away' });
  expect([ann.device.library.size, ann.device.profile.unfiled]).toEqual([1, null]);
});

test('what closed tabs left unsent is sent by the next one, once', async () => {
  const { timers, ann, bo, address } = await table();
  const second = new Tab(ann.device);
  second.go(address);
  await timers.advance(1000);
  const { delays } = ann.device.network;
  ann.device.network.delays = () => [];
  ann.session!.input(place('h8'));
  second.session!.input({ type: 'resign' });
  for (const tab of [ann, second]) tab.close();
  ann.device.network.delays = delays;
  for (let count = 0; count < 2; count++) new Tab(ann.device).go(HOME);
  await timers.advance(1000);
  expect(bo.session!.game).toMatchObject({ moves: ['h8'], result: { reason: 'resign' } });
  expect(ann.device.localStorage.getItem('wuzi-unsent-1')).toBe('[]');
});

test('the live game of a tab that was closed is forgotten', async () => {
  const browser = new FakeBrowser();
  browser.openTab().liveGame.id = 'room';
  const { liveGame } = browser.openTab();
  expect(liveGame.id).toBe('room');
  await browser.timers.advance(2 * 60_000);
  expect(liveGame.id).toBeUndefined();
});

test('a host on another screen is told who accepted, even after a stall', async () => {
  const { timers, ann, bo } = await lobby();
  await timers.until(ann.invite({}, 'open'));
  const { id } = ann.challenge!;
  ann.go(HOME);
  ann.device.network.stall();
  bo.go(addressOf('online', id));
  await timers.until(bo.accept());
  ann.device.network.cut();
  ann.device.network.restore();
  await timers.advance(1000);
  expect([ann.route.argument, ann.liveGame.acceptedBy]).toEqual([id, 'Bo']);
});

test('a link that is accepted while its host is away starts when they are back', async () => {
  const { timers, ann, bo } = await lobby();
  await timers.until(ann.invite());
  const address = addressOf('online', ann.challenge!.id);
  for (const tab of [ann, bo]) tab.go(address);
  ann.device.network.cut();
  await timers.advance(1000);
  expect(await timers.until(bo.accept())).toBeUndefined();
  await timers.advance(2 * LIMITS.graceMs);
  expect([bo.remote!.challenge!.acceptedBy!.name, bo.session]).toEqual(['Bo', undefined]);
  ann.device.network.restore();
  await timers.advance(1000);
  expect([ann.session!.seat, bo.session!.seat]).toEqual([0, 1]);
});

test.each(['cut', 'stall'] as const)('a challenge fails aloud after a %s', async (trouble) => {
  const { timers, ann } = await lobby();
  ann.device.network[trouble]();
  expect(await timers.until(ann.invite(), 5000)).toEqual({ code: 'no-answer' });
  expect(ann.client.socket.isSilent).toBe(true);
});

test('an idle lobby finds out that its connection has stalled', async () => {
  const { timers, ann } = await lobby();
  ann.device.network.stall();
  await timers.advance(CHECK_AFTER_MS.usual + 3000);
  expect(ann.client.socket.isSilent).toBe(true);
});

test('a link that is slower than the first patience gets through in the end', async () => {
  const { timers, ann } = await table();
  ann.device.network.delays = () => [3500];
  ann.session!.input(place('h8'));
  await timers.advance(30_000);
  expect([ann.session!.game.moves, ann.remote!.unsent]).toEqual([['h8'], []]);
});

test('a wish for a rematch outlasts a second tab, and lapses with its own', async () => {
  const { timers, ann, bo, address } = await table();
  ann.session!.input({ type: 'resign' });
  ann.session!.perform({ type: 'rematch' });
  const second = new Tab(ann.device);
  for (const to of [address, HOME]) {
    second.go(to);
    await timers.advance(1000);
  }
  expect(bo.session!.room.rematchWantedBy).toEqual([0]);

  ann.close();
  ann.route = { screen: 'online', argument: '' };
  ann.load();
  await timers.advance(100);
  bo.session!.perform({ type: 'rematch' });
  await timers.advance(1000);
  expect([bo.session!.room.rematchWantedBy, ann.liveGame.id]).toEqual([[1], undefined]);
});

test('a wish lapses though the server has yet to notice that an earlier connection died', async () => {
  const { world, timers, ann, bo } = await table();
  await world.visit('Ann', ann.device.secret).get({ type: 'watch', room: ann.remote!.id, from: 0 });
  ann.session!.input({ type: 'resign' });
  ann.session!.perform({ type: 'rematch' });
  await timers.advance(100);
  ann.go(addressOf('online'));
  await timers.advance(100);
  bo.session!.perform({ type: 'rematch' });
  await timers.advance(1000);
  expect([bo.session!.room.rematchWantedBy, ann.liveGame.id]).toEqual([[1], undefined]);
});

test('a wish that was never sent does not start a game after its player has left', async () => {
  const { timers, ann, bo } = await table();
  bo.session!.input({ type: 'resign' });
  bo.session!.perform({ type: 'rematch' });
  await timers.advance(100);
  ann.device.network.cut();
  ann.session!.perform({ type: 'rematch' });
  ann.go(addressOf('online'));
  ann.device.network.restore();
  await timers.advance(2000);
  expect([bo.session!.room.rematchWantedBy, ann.liveGame.id]).toEqual([[1], undefined]);
});

test('two people of one name are told apart, in the lobby and at the board', async () => {
  const { timers, arrive, ann } = await table({}, ['Ann', 'ａｎｎ']);
  const third = arrive('Ann (2)');
  await timers.advance(1000);
  expect(ann.session!.room.players.map(({ name }) => name)).toEqual(['Ann', 'ａｎｎ (2)']);
  expect(third.client.lobby!.players.map(({ name }) => name)).toEqual([
    'Ann (2) (2)',
    'Ann',
    'ａｎｎ (2)',
  ]);
});
