import type { GameSettings } from '../../../../lib/game/settings.ts';
import { addressOf } from '../../../../web/base/routes/routes.ts';
import { worldWith } from '../../../server/fakes/world.ts';
import { place } from '../../../server/rooms.ts';
import { Device, Tab } from './device.ts';
import { FakeNetwork } from './fake-transport.ts';

/** The real service, and two people in its lobby with the real client. */
export async function lobby(names = ['Ann', 'Bo']) {
  const world = await worldWith();
  const { timers } = world;
  const arrive = (name: string) =>
    new Tab(new Device(new FakeNetwork(timers, () => world.server), name, world.randomHex(24)));
  const [ann, bo] = names.map(arrive);
  await world.settle();
  return { world, timers, arrive, ann, bo };
}

/** Ann has invited Bo by link, and starts. */
export async function table(settings: Partial<GameSettings> = {}, names?: string[]) {
  const people = await lobby(names);
  const { timers, ann, bo } = people;
  await timers.until(ann.invite(settings));
  const address = addressOf('online', ann.challenge!.id);
  for (const tab of [ann, bo]) tab.go(address);
  await timers.until(bo.accept());
  await timers.advance(100);

  async function play(points: string) {
    for (const point of points.split(' ')) {
      (ann.session!.ownStep ? ann : bo).session!.input(place(point));
      await timers.advance(100);
    }
  }
  return { ...people, address, play };
}
