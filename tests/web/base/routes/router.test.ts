import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Router } from '../../../../web/base/routes/router.svelte.ts';
import { addressOf, parseAddress } from '../../../../web/base/routes/routes.ts';
import { fakeWindow } from '../../fakes.ts';

/** Every form of address that the first release documented. */
test.each([
  ['#/', addressOf('home'), 'home', ''],
  ['#/new', addressOf('new'), 'new', ''],
  ['#/new/watch', addressOf('new', 'watch'), 'new', 'watch'],
  ['#/play/ID', addressOf('play', 'ID'), 'play', 'ID'],
  ['#/games', addressOf('games'), 'games', ''],
  ['#/file/ID', addressOf('file', 'ID'), 'file', 'ID'],
  ['#/analyse', addressOf('analyse', ''), 'analyse', ''],
  ['#/analyse/file/ID/2@7', addressOf('analyse', 'file/ID/2@7'), 'analyse', 'file/ID/2@7'],
  ['#/review/game/ID', addressOf('review', 'game/ID'), 'review', 'game/ID'],
  ['#/puzzles/own', addressOf('puzzles', 'own'), 'puzzles', 'own'],
  ['#/online/ID', addressOf('online', 'ID'), 'online', 'ID'],
  ['#/guide/fouls', addressOf('guide', 'fouls'), 'guide', 'fouls'],
  ['#/benchmark', addressOf('benchmark'), 'benchmark', ''],
])('%s is written and read', (address, written, screen, argument) => {
  expect(written).toBe(address);
  expect(parseAddress(address)).toEqual({ screen, argument });
});

test('a refused step back is reversed, and an allowed one is followed', async () => {
  const page = fakeWindow();
  const router = new Router(page);
  router.go(addressOf('play', 'a'));
  await setImmediate();
  let mayLeave = false;
  router.guard(async () => mayLeave);

  page.history.go(-1);
  await setImmediate();
  expect([page.location.hash, router.route.screen]).toEqual(['#/play/a', 'play']);
  mayLeave = true;
  page.history.go(-1);
  await setImmediate();
  expect(router.route.screen).toBe('home');
});

test('renaming keeps the screen, and replacing opens another past the guard', () => {
  const page = fakeWindow('#/analyse');
  const router = new Router(page);
  const { route } = router;
  router.guard(async () => false);
  router.rename(addressOf('analyse', 'study/a'));
  expect(router.route).toBe(route);
  expect([page.location.hash, route.argument]).toEqual(['#/analyse/study/a', 'study/a']);
  router.replace(addressOf('games'));
  expect(router.route).toEqual({ screen: 'games', argument: '' });
});
