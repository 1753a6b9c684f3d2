import { expect, test } from 'vitest';
import type { Engine, SearchRequest, SolveRequest } from '../../../lib/engine/api.ts';
import { describeReason } from '../../../lib/review/explain.ts';
import { reviewGame } from '../../../lib/review/review.ts';
import { verdictOf } from '../../../lib/review/verdict.ts';
import type { Rule } from '../../../lib/rules/rule.ts';
import { realEngine } from '../players/real-engine.ts';
import { read } from '../records/records.ts';

const engine = realEngine();

/** Counts nodes in place of milliseconds, so that a busy machine gives the same verdicts. */
const inNodes = <Request extends SolveRequest | SearchRequest>(request: Request) => ({
  ...request,
  limits: { nodes: Math.round(300 * request.limits!.timeMs!) },
});
const steady = {
  search: (request) => engine().search(inNodes(request)),
  solve: (request) => engine().solve(inNodes(request)),
} as Engine;

const review = (source: string, rule: Rule = 'freestyle') =>
  reviewGame(steady, read(source, { rule }).games[0], { timeMs: 30 });

/** Black threatens a four-three at h8, and White can stop it. */
const THREAT = 'AB[eh][fh][gh][hg][hf]AW[dh][gg][fi][ll][nn][bb]PL[W]';

test('it names the move that lost, and what that left', async () => {
  const { moves, decisive, reason } = await review(
    `(;${THREAT};W[oa];B[hh];W[ih];B[he];W[hd];B[hi])`,
  );
  expect([decisive, moves[0].winRate, moves[1].verdict]).toEqual([1, 0, 'best']);
  expect(moves[0].best).not.toBe('o15');
  expect(describeReason(reason!)).toBe('This leaves Black a four-three at h8: a forced win in 5.');
});

test('a win that was let slip is missed, and the move before it did not lose for good', async () => {
  const three = 'AB[gh][hh][ih]AW[aa][gd][hd]PL[W]';
  const { moves, decisive, missedWins } = await review(`(;${three};W[id];B[oo];W[jd];B[kd];W[fd])`);
  expect([moves[1].verdict, decisive]).toEqual(['missed-win', 2]);
  expect(missedWins).toEqual([{ number: 2, mode: 'vcf' }]);
});

test.each([
  ['a five', '(;AB[hh][ih][jh][kh]AW[gh][ao][co][eo]PL[B];B[oa];W[lh])', 1],
  ['an open four, in a game that stays won', 'h8 a1 i8 a15 j8 o1 o15 g8', 7],
])('passing over %s is a missed win', async (_, source, number) => {
  const { moves, missedWins } = await review(source);
  expect(moves[number - 1].verdict).toBe('missed-win');
  expect(missedWins).toContainEqual({ number, mode: 'vcf' });
});

test('a foul that ends the game loses it', async () => {
  const { reason, moves } = await review('(;AB[fh][gh][hg][hf]AW[aa][ac][oo][om];B[hh])', 'renju');
  expect([moves[0].winRate, reason?.kind]).toEqual([0, 'foul']);
});

test('a draw has no losing move, and moves after a five are not judged', async () => {
  expect((await review('h8 i9 pass j10 1/2-1/2')).decisive).toBeNull();
  expect((await review('a1 a3 b1 b3 c1 c3 d1 d3 e1 e3')).moves).toHaveLength(9);
});

test('a start that is already won is refused', async () => {
  await expect(review('(;AB[aa:ea];W[hh])')).rejects.toThrow('black has won');
});

test.each([
  [0.5, 0.47, 'good'],
  [0.5, 0.4, 'inaccuracy'],
  [0.5, 0.3, 'mistake'],
  [0.5, 0.1, 'blunder'],
  [0.1, 0, 'mistake'],
  [1, 0.6, 'missed-win'],
  [1, 1, 'good'],
])('a fall from %f to %f is judged %s', (winRate, playedWinRate, verdict) => {
  expect(verdictOf('a1', { best: 'h8', winRate, playedWinRate })).toBe(verdict);
});
