import { expect, test } from 'vitest';
import type { Engine } from '../../../../lib/engine/api.ts';
import { createLocalEngine } from '../../../../lib/engine/local.ts';
import type { Point } from '../../../../lib/rules/point.ts';
import { nodeHost } from '../../../../platform/node/host.ts';
import { provenLine } from '../../../../web/model/kept-analysis/findings.ts';
import { KeptAnalysis } from '../../../../web/model/kept-analysis/kept-analysis.ts';
import { PositionAnalysis } from '../../../../web/screens/analyse/position-analysis.svelte.ts';
import { positionOf } from '../../../lib/review/support.ts';
import { FakeBrowser } from '../../fakes.ts';

const engine = await createLocalEngine(nodeHost);

function boardAt(start: string) {
  const kept = new KeptAnalysis(new FakeBrowser().openTab());
  return async (...moves: Point[]) => {
    const here = new PositionAnalysis(kept, { start: positionOf(start), moves }, 'freestyle');
    await here.recalled;
    return here;
  };
}

function search(here: PositionAnalysis, depth: number, lines = 3) {
  const shallow: Engine['search'] = (request, controls) =>
    engine.search({ ...request, limits: { depth } }, controls);
  return here.search({ search: shallow } as Engine, lines, new AbortController().signal);
}

const firstMoves = (here: PositionAnalysis, count = 3) =>
  here.bestLines(count).map(({ moves }) => moves[0]);
const WON = { proofs: [{ moves: ['a15' as Point], winRate: 1, winIn: 31 }] };

test('the kept search shows until the new one is as deep, and the new one fills up the list', async () => {
  const visit = boardAt('h8i9j8');
  const first = await visit();
  await search(first, 4, 1);
  expect(first.keptDepth).toBeUndefined();
  const again = await visit();
  expect([again.keptDepth, firstMoves(again)]).toEqual([4, firstMoves(first)]);
  await search(again, 2);
  expect([again.keptDepth, new Set(firstMoves(again)).size]).toEqual([4, 3]);
  await search(again, 4);
  expect(again.keptDepth).toBeUndefined();
});

test('a search without some moves is not kept', async () => {
  const visit = boardAt('h8i9j8');
  const here = await visit();
  await search(here, 2);
  const [best] = firstMoves(here);
  here.toggleExcluded(best);
  await search(here, 4);
  expect(firstMoves(here)).not.toContain(best);
  expect((await visit()).findings.search?.depth).toBe(2);
});

test.each([1, 3])('refuting a forced block loses the position, with %i lines', async (lines) => {
  const visit = boardAt('e8f8g8/d8a1/b');
  (await visit('h8', 'i8')).add(WON);
  const blocking = await visit('h8');
  expect(provenLine(blocking.findings)).toBeUndefined();
  await search(blocking, 3, lines);
  expect(provenLine(blocking.findings)).toMatchObject({ moves: ['i8', 'a15'], winIn: -32 });
  expect((await visit()).bestLines(1)).toMatchObject([{ moves: ['h8', 'i8', 'a15'], winIn: 33 }]);
});

test('refuting one block of a three leaves the other to the search', async () => {
  const visit = boardAt('f8g8h8/g9g7/w');
  (await visit('i8')).add(WON);
  const here = await visit();
  await search(here, 3, 1);
  expect([provenLine(here.findings), firstMoves(here, 1)]).toEqual([undefined, ['e8']]);
});

test('a proof marks the move that reaches it by another order', async () => {
  const visit = boardAt('h8i9');
  (await visit('j8', 'a1', 'k8', 'b1')).add(WON);
  await visit('k8', 'b1', 'j8', 'a1');
  expect((await visit('k8', 'b1', 'j8')).bestLines(1)).toMatchObject([{ winIn: -32 }]);
});
