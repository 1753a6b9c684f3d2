import { expect, test, vi } from 'vitest';
import type { Engine, Solution } from '../../../../lib/engine/api.ts';
import { createLocalEngine } from '../../../../lib/engine/local.ts';
import { nodeHost } from '../../../../platform/node/host.ts';
import { stepsOf } from '../../../../web/parts/board/line-steps.ts';
import { Prover } from '../../../../web/screens/analyse/prover.svelte.ts';
import { Study } from '../../../../web/screens/analyse/study.svelte.ts';
import { gameOf } from '../../../lib/review/support.ts';

const win = (line: string, shortest = false) =>
  ({ result: 'win', line: line.split(' '), shortest, nodes: 1, ms: 1 }) as Solution;

/** A solver whose first proof comes at once, and whose second waits for `finish`. */
async function shortening() {
  let finish!: (solution: Solution) => void;
  let onAsked!: () => void;
  const asked = new Promise<void>((resolve) => (onAsked = resolve));
  const solve: Engine['solve'] = async ({ shorten }) => {
    if (shorten === false) return win('a1 a2 a3 a4 a5');
    onAsked();
    return new Promise((resolve) => (finish = resolve));
  };
  const here = { add: vi.fn() };
  const prover = new Prover(
    new Study(gameOf('h8'), () => {}),
    async () => ({ solve }) as Engine,
    () => here,
  );
  const proving = prover.prove('vct');
  await asked;
  return { prover, here, end: (solution: Solution) => (finish(solution), proving) };
}

test('the first proof is shown while a shorter one is sought', async () => {
  const { prover, end } = await shortening();
  expect([prover.isBusy, prover.finding]).toMatchObject([
    true,
    { solution: { line: { length: 5 } } },
  ]);
  await end(win('b1 b2 b3', true));
  expect([prover.isBusy, prover.finding]).toMatchObject([
    false,
    { solution: win('b1 b2 b3', true) },
  ]);
});

test('a proof is not lost when its shortening is cancelled', async () => {
  const { prover, here, end } = await shortening();
  prover.cancel();
  await end({ result: 'unknown', line: [], nodes: 1, ms: 1 });
  expect(prover.finding).toMatchObject({ solution: win('a1 a2 a3 a4 a5') });
  expect(here.add.mock.calls).toMatchObject([[{ proofs: [{ winIn: 5 }] }]]);
});

test('a win by a forced foul names the foul, and draws it', async () => {
  const trap = new Study(gameOf('f8g8h9h10c3/d4e5f6a15c15/w', 'renju'), () => {});
  const engine = await createLocalEngine(nodeHost);
  const here = { add: vi.fn() };
  const prover = new Prover(
    trap,
    async () => engine,
    () => here,
  );
  await prover.prove('vcf');
  const searched = await engine.search({
    position: trap.position,
    rule: 'renju',
    limits: { depth: 4 },
  });
  expect(here.add.mock.calls).toMatchObject([[{ proofs: [{ winIn: searched.lines[0].winIn }] }]]);
  const { solution } = prover.finding as { solution: Solution };
  expect(prover.foulEnding(solution)).toMatchObject({ kind: 'double-three', point: 'h8' });
  const last = stepsOf(trap.position, 'renju', solution.line).at(-1)!;
  expect([last.forbidden, last.lines.map(({ kind }) => kind)]).toEqual([
    'h8',
    ['four', 'foul', 'foul'],
  ]);
});
