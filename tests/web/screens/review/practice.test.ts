import { beforeAll, expect, test } from 'vitest';
import type { Engine } from '../../../../lib/engine/api.ts';
import { createLocalEngine } from '../../../../lib/engine/local.ts';
import { errorsToRetry } from '../../../../lib/review/retry.ts';
import { nodeHost } from '../../../../platform/node/host.ts';
import { OWN_PUZZLES } from '../../../../web/model/puzzles/own-puzzles.ts';
import { findReview, keepReview } from '../../../../web/model/reviews/review-store.ts';
import {
  addressInReview,
  parseReviewArgument,
} from '../../../../web/screens/review/practice-address.ts';
import { Practice } from '../../../../web/screens/review/practice.svelte.ts';
import { Reviewer } from '../../../../web/screens/review/reviewer.svelte.ts';
import { gameOf } from '../../../lib/review/support.ts';
import { FakeBrowser } from '../../fakes.ts';

/** Black passes over an open four. White then blocks nothing, and Black passes it over again. */
const source = { game: gameOf('g8h8i8/a1c1o1/b o15 a15 m15'), path: '' } as const;
const { signal } = new AbortController();
const broken = { forHelp: () => Promise.reject(new Error('No engine')) };
const browser = new FakeBrowser();

let engine: { forHelp: () => Promise<Engine> };
let reviewer: Reviewer;

beforeAll(async () => {
  const real = await createLocalEngine(nodeHost);
  // A few nodes settle these positions.
  const few = { nodes: 2000 };
  const quick = {
    search: (request, controls) =>
      real
        .search({ ...request, limits: few }, controls)
        .then((found) => ({ ...found, nodes: request.limits.nodes })),
    solve: (request, controls) => real.solve({ ...request, limits: few }, controls),
  } as Engine;
  engine = { forHelp: async () => quick };
  reviewer = new Reviewer({ ...browser.openTab(), engine }, source);
  await reviewer.run(signal);
});

const start = (helper = engine, place?: { done: number; found: number }) =>
  new Practice(
    helper,
    { rule: 'freestyle', positions: reviewer.line.positions },
    errorsToRetry(reviewer.review!, 'black'),
    place,
  );

test('a stored review comes back without the engine, and a failed one leaves no verdicts', async () => {
  const again = new Reviewer({ ...browser.openTab(), engine: broken }, source);
  await again.run(signal);
  expect([again.review, again.share]).toEqual([reviewer.review, undefined]);
  const elsewhere = new Reviewer({ ...new FakeBrowser().openTab(), engine: broken }, source);
  await elsewhere.run(signal);
  expect([elsewhere.failed, elsewhere.moves, elsewhere.review]).toEqual([true, [], undefined]);
});

test('a wrong move is refused, a right one is explained, and a shown answer earns nothing', async () => {
  const practice = start();
  await practice.play('a8');
  expect(practice.attempt).toMatchObject({ state: 'wrong', judged: { verdict: 'missed-win' } });
  await Promise.all([practice.play('j8'), practice.play('f8')]);
  expect(practice.attempt).toMatchObject({ state: 'right', move: 'j8', purpose: { kind: 'wins' } });
  practice.next();
  await practice.reveal();
  await practice.play('j8');
  expect([practice.error.number, practice.attempt.state]).toEqual([3, 'revealed']);
  practice.next();
  expect([practice.isOver, practice.found]).toEqual([true, 1]);
});

test('a verdict that comes after a skip does not land on the next error', async () => {
  const practice = start();
  const judging = practice.play('j8');
  practice.next();
  await judging;
  expect([practice.attempt, practice.found]).toEqual([{ state: 'asking' }, 0]);
});

test('without the engine a move is neither right nor wrong, and can be played again', async () => {
  const practice = start(broken);
  await practice.play('j8');
  expect([practice.attempt.state, practice.canPlay]).toEqual(['failed', true]);
});

test('each error is kept as a puzzle, once', async () => {
  const { errors } = start();
  for (let time = 0; time < 2; time++) expect(await reviewer.keepAsPuzzles(errors)).toBe(true);
  const kept = await browser.openTab().store.get(OWN_PUZZLES, '');
  expect(Object.values(kept!).map(({ error }) => error?.point)).toEqual(['o15', 'm15']);
});

test.each(['older', undefined])(
  'a review made by %s is made again once the engine can be had',
  async (madeBy) => {
    const tab = new FakeBrowser().openTab();
    const stale = { ...reviewer.review!, accuracy: { black: 99, white: 99 } };
    await keepReview(tab.store, { review: stale, madeBy }, 1);
    for (const [helper, expected] of [
      [broken, stale],
      [engine, reviewer.review],
      [broken, reviewer.review],
    ] as const) {
      const opened = new Reviewer({ ...tab, engine: helper }, source);
      await opened.run(signal);
      expect([opened.review, (await findReview(tab.store, stale.key))?.review]).toEqual([
        expected,
        expected,
      ]);
    }
  },
);

test('practice goes on from the place in its address, which may be past the end', () => {
  const place = { colour: 'black', done: 1, found: 1 } as const;
  const argument = addressInReview('game/x@3', place).replace('#/review/', '');
  expect(parseReviewArgument(argument)).toEqual({ game: 'game/x@3', place });
  expect(start(engine, place)).toMatchObject({ index: 1, found: 1, isOver: false });
  expect(start(engine, { done: 9, found: 9 })).toMatchObject({ index: 1, found: 2, isOver: true });
});
