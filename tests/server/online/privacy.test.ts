import { expect, test } from 'vitest';
import { rematchId } from '../../../lib/online/room.ts';
import { startGame } from '../../../scripts/online/visitor.ts';
import { FakeChannel } from '../fakes/fake-server.ts';
import { MemoryStore } from '../fakes/memory-store.ts';
import { World, worldWith } from '../fakes/world.ts';
import { place, roomAsSeenBy } from '../rooms.ts';

test('the lobby never shows the id of a game by link, or of its rematch', async () => {
  const world = await worldWith();
  const stranger = world.visit('Stranger');
  await stranger.get({ type: 'lobby', isWatching: true });
  const { host, guest, room } = await world.seated();
  await world.settle();
  await host.act(room, { type: 'resign' }, 0);
  for (const page of [host, guest]) await page.do(room, { type: 'rematch' });
  await world.settle();
  expect(host.last('yours')!.game).toBe(rematchId(room));
  expect(JSON.stringify(stranger.notices)).not.toContain(room);
  expect(stranger.last('lobby')!.players.map(({ isPlaying }) => isPlaying)).toEqual([
    false,
    true,
    true,
  ]);
});

test.each(['the same', 'another'])(
  'a spectator at %s server is counted, sees the moves, and gets no chat',
  async (where) => {
    const world = new World(new MemoryStore());
    const channel = new FakeChannel();
    await world.start({}, channel);
    const [host, guest] = [world.visit('Host'), world.visit('Guest')];
    const room = await startGame(host, guest);
    await host.do(room, { type: 'chat', text: 'secret one' });
    if (where === 'another') await world.start({}, channel);

    const spectator = world.visit('Spectator');
    const tabs = [
      spectator,
      world.visit('Spectator', spectator.secret),
      world.visit('Guest', guest.secret),
    ];
    for (const tab of tabs) await roomAsSeenBy(tab, room);
    await guest.do(room, { type: 'chat', text: 'secret two' });
    await host.act(room, place('h8'), 0);
    await world.settle();
    expect(host.last('away')!.spectators).toBe(1);
    expect(JSON.stringify(spectator.last('events'))).toContain('h8');
    expect(JSON.stringify(tabs[2].notices)).toContain('secret two');
    expect((await roomAsSeenBy(spectator, room)).game.moves).toEqual(['h8']);
    expect(JSON.stringify(spectator.notices)).not.toContain('secret');

    for (const tab of tabs) tab.link.close();
    await world.settle();
    expect(host.last('away')!.spectators).toBe(0);
  },
);
