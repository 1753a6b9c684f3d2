import { ok } from 'node:assert/strict';
import { CHECK_AFTER_MS } from '../../lib/online/protocol.ts';
import { FakeTimers } from '../lib/clock/fake-timers.ts';
import { Device, Tab } from '../web/model/online/device.ts';
import { FakeNetwork } from '../web/model/online/fake-transport.ts';
import { Auditor } from './auditor.ts';
import { Dice } from './dice.ts';
import { actOnce } from './person.ts';
import { Site } from './site.ts';

const ACT_EVERY_MS = 100;
const TROUBLE_MS = 3000;
/** The longest that a page takes to give up on a lost answer, and then to check its room. */
const SETTLE_MS = 40_000 + CHECK_AFTER_MS.usual;

export interface Size {
  readonly tables: number;
  readonly playMs: number;
}

/**
 * People play and watch through the real client and the real service, while messages are delayed,
 * dropped and repeated, pages reload, the store fails and servers die. Then all is left to settle.
 * It resolves with the games, and rejects if a rule was broken.
 */
export async function simulate(seed: number, { tables, playMs }: Size) {
  const [dice, timers] = [new Dice(Math.imul(seed, 0x2c1b3c6d)), new FakeTimers()];
  const site = new Site(timers, dice, dice.chance(0.3) ? 2 : 1);
  const auditor = new Auditor(site.store);
  let isTroubled = true;

  function delays() {
    const usual = dice.below(30);
    if (!isTroubled || dice.chance(0.97)) return [usual];
    if (dice.chance(0.15)) return [];
    return dice.chance(0.5) ? [dice.below(1500)] : [usual, dice.below(2000)];
  }

  /** Some people have two tabs open, and use both. */
  function arrive(name: string) {
    const network = new FakeNetwork(timers, () => site.anyServer());
    const device = new Device(network, name, dice.hex(16));
    device.clockErrorMs = dice.below(200_000) - 100_000;
    const tabs = Array.from({ length: dice.chance(0.1) ? 2 : 1 }, () => new Tab(device));
    network.delays = delays;
    network.onReply = (...reply) => auditor.noteReply(...reply);
    network.onArrival = () => tabs.forEach((tab) => auditor.noteScreen(tab));
    return tabs;
  }

  const groups = Array.from({ length: tables }, () =>
    ['Host', 'Guest', ...(dice.chance(0.2) ? ['Spectator'] : [])].flatMap(arrive),
  );
  const tabs = groups.flat();

  function makeTrouble() {
    if (dice.chance(0.012)) site.troubleStore(dice.below(TROUBLE_MS));
    if (dice.chance(0.006)) site.restart(dice.below(2 * TROUBLE_MS));
    for (const tab of tabs) {
      const { network } = tab.device;
      if (dice.chance(0.006)) tab.reload();
      if (network.state !== 'up' || !dice.chance(0.005)) continue;
      network[dice.pick(['stall', 'cut'] as const)]();
      timers.after(dice.below(dice.chance(0.2) ? 12_000 : 2000), () => network.restore());
    }
  }

  const stop = timers.every(ACT_EVERY_MS, () => {
    makeTrouble();
    for (const group of groups) {
      for (const tab of group) {
        if (dice.chance(0.8)) actOnce(tab, group[0], dice);
        auditor.noteScreen(tab);
      }
    }
  });
  await timers.advance(playMs);
  stop();
  isTroubled = false;
  await timers.advance(2000);

  // Most runs settle in a few seconds, and one that never does fails with its last complaint.
  for (const end = timers.now() + SETTLE_MS; ; await timers.advance(2000)) {
    try {
      ok(site.isHealthy, 'A server did not recover.');
      const unexpected = site.errors.flat().find((error) => error !== 'the store has failed');
      ok(!unexpected, `A server logged "${unexpected}".`);
      return auditor.check(tabs);
    } catch (error) {
      if (timers.now() > end) throw error;
    }
  }
}
