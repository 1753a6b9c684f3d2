import { expect, test } from 'vitest';
import { KINDS } from '../../../../web/app/kinds.ts';
import { makeBackup, restoreBackup } from '../../../../web/base/storage/backup.ts';
import {
  findReview,
  keepReview,
  MOST_REVIEWS,
  ownReviews,
  REVIEWS,
} from '../../../../web/model/reviews/review-store.ts';
import { REVIEW_MAKER } from '../../../../web/model/reviews/maker.ts';
import { FakeBrowser, fillStorage } from '../../fakes.ts';
import { reviewOf } from './reviews.ts';

const keyed = (key: string) => reviewOf([{}], { key });
const own = { gameId: 'game', colour: 'black' } as const;

test('a line has one review, which becomes your own when you open it from your game', async () => {
  const { store } = new FakeBrowser().openTab();
  await keepReview(store, { review: keyed('a-b') }, 1);
  expect(await ownReviews(store, 5)).toEqual([]);
  await keepReview(store, { review: keyed('a-b'), own }, 2);
  await keepReview(store, { review: keyed('a-b') }, 3);
  expect(await store.ids(REVIEWS)).toHaveLength(1);
  expect(await ownReviews(store, 5)).toEqual([{ review: keyed('a-b'), own }]);
  expect(await findReview(store, 'b')).toBeUndefined();
});

test('beyond the limit the oldest go, but never the one just made', async () => {
  const { store } = new FakeBrowser().openTab();
  for (let at = 0; at < MOST_REVIEWS; at++)
    await keepReview(store, { review: keyed(`k${at}`) }, 1000 + at);
  await keepReview(store, { review: keyed('clock-set-back') }, 5);
  expect(await store.ids(REVIEWS)).toHaveLength(MOST_REVIEWS);
  const found = await Promise.all(
    ['k0', 'k1', 'clock-set-back'].map((key) => findReview(store, key)),
  );
  expect(found.map(Boolean)).toEqual([false, true, true]);
});

test('a backup brings reviews, and a game reviewed in both browsers counts once', async () => {
  const [here, there] = [new FakeBrowser().openTab().store, new FakeBrowser().openTab().store];
  await keepReview(here, { review: keyed('both'), own }, 1);
  await keepReview(there, { review: keyed('both'), own }, 2);
  await keepReview(there, { review: keyed('there'), own }, 3);
  await restoreBackup(here, KINDS, new Blob([(await makeBackup(there)).bytes.slice()]));
  expect((await ownReviews(here, 5)).map(({ review }) => review.key)).toEqual(['there', 'both']);
});

test('a damaged review is set aside, and one from a later release is left in place', async () => {
  const browser = new FakeBrowser();
  const { store } = browser.openTab();
  await browser.write('values', 'reviews/1_bad', { version: 1, review: { version: 1 } });
  await browser.write('values', 'reviews/2_new', { version: 1, review: { version: 2 } });
  for (const key of ['bad', 'new']) expect(await findReview(store, key)).toBeUndefined();
  expect([await store.ids(REVIEWS), store.damagedCount]).toEqual([['2_new'], 1]);
});

test('a review that storage would not take is not said to be kept', async () => {
  const { store } = new FakeBrowser().openTab();
  fillStorage();
  for (const at of [1, 2]) expect(await keepReview(store, { review: keyed('a') }, at)).toBe(false);
});

test('this build’s review replaces another’s, from a backup too, and the game stays your own', async () => {
  const [here, there] = [new FakeBrowser().openTab().store, new FakeBrowser().openTab().store];
  const stale = { review: reviewOf([{ verdict: 'blunder' }], { key: 'a' }), madeBy: 'older', own };
  const current = { review: keyed('a'), madeBy: REVIEW_MAKER };
  for (const each of [stale, current, stale]) await keepReview(there, each, 1);
  await keepReview(here, stale, 1);
  await restoreBackup(here, KINDS, new Blob([(await makeBackup(there)).bytes.slice()]));
  for (const store of [here, there])
    expect(await findReview(store, 'a')).toEqual({ ...current, own });
});
