import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BACKENDS, SEARCH_STAGES, type SearchReport } from '../../../lib/engine/api.ts';
import { createLocalEngine } from '../../../lib/engine/local.ts';
import { findWin } from '../../../lib/rules/five.ts';
import { isLegal, legalPoints } from '../../../lib/rules/foul.ts';
import { afterMove, isFull } from '../../../lib/rules/position.ts';
import { type Rule, RULES } from '../../../lib/rules/rule.ts';
import { endingOf } from '../../../lib/solver/ending.ts';
import { nodeHost } from '../../../platform/node/host.ts';
import { crowdedPositions, fixtureRows, positionOf } from '../../assembly/positions.ts';

const engines = await Promise.all(
  BACKENDS.map((backend) => createLocalEngine(nodeHost, { backend, hashMb: 1 })),
);
const [engine] = engines;
const middleGame = { rule: 'freestyle', position: 'l5j6k7j8m3h8j5k6l6i5' } as const;

describe.each(engines)('on $backend', (build) => {
  test.each(fixtureRows('reported.tsv').map((row) => [row[4], ...row]))(
    '%s',
    async (_why, rule, size, moves, answer) => {
      const position = positionOf(moves, Number(size));
      const { move } = await build.search({
        position,
        rule: rule as Rule,
        limits: { nodes: 2000 },
      });
      expect(legalPoints(position, rule as Rule)).toContain(move);
      if (answer !== 'any') expect(move).toBe(answer);
    },
  );
});

test.each(RULES)('under %s the three builds search alike, and play a legal point', async (rule) => {
  const property = fc.asyncProperty(crowdedPositions(rule), async (position) => {
    fc.pre(!isFull(position));
    const results = [];
    for (const build of engines) {
      await build.clear();
      const result = await build.search({ position, rule, limits: { nodes: 1500 } });
      results.push({ ...result, ms: 0 });
    }
    expect(results.slice(1)).toEqual([results[0], results[0]]);
    expect(isLegal(position, rule, results[0].move)).toBe(true);
  });
  await fc.assert(property, { seed: 6, numRuns: 40 });
});

test.each(RULES)('under %s a win that is announced is delivered in time', async (rule) => {
  const property = fc.asyncProperty(crowdedPositions(rule, 12), async (start) => {
    fc.pre(!isFull(start));
    const limits = { nodes: 20_000 };
    const { winIn = 0 } = (await engine.search({ position: start, rule, limits })).lines[0];
    fc.pre(winIn > 0);
    let position = start;
    for (let ply = 0; ply < winIn && !findWin(position, rule); ply++) {
      position = afterMove(position, (await engine.search({ position, rule, limits })).move);
    }
    expect(findWin(position, rule)?.colour).toBe(start.toMove);
  });
  await fc.assert(property, { seed: 7, numRuns: 25 });
});

test('a proven win gets no longer, from move to move or from depth to depth', async () => {
  const [player, defender] = [await createLocalEngine(nodeHost), await createLocalEngine(nodeHost)];
  const rule = 'standard';
  let position = positionOf('l6h7h10i4j6j2k7i5');
  const fives: number[] = [];
  while (!findWin(position, rule)) {
    const onProgress = ({ lines: [{ winIn }] }: SearchReport) =>
      winIn && fives.push(position.stones.size + winIn);
    const { move } = await (position.toMove === 'black'
      ? player.search({ position, rule, limits: { nodes: 40_000 } }, { onProgress })
      : defender.search({ position, rule, limits: { nodes: 5000 } }));
    position = afterMove(position, move);
  }
  expect(fives).toEqual(fives.toSorted((a, b) => b - a));
  expect(position.stones.size).toBe(fives.at(-1));
});

describe('a win that is felt before alpha-beta has refuted every defence', () => {
  const position = positionOf('g8j10g7h5i8f6d3e6f4d7e9/h7f7g6f5h8e4e5d6d8f10/w');
  const request = { position, rule: 'renju', limits: { nodes: 40_000 } } as const;

  test('is proven by the proof search, with a line to its end', async () => {
    const endings = [];
    for (const [rule, text] of [
      ['freestyle', 'i2k2j3k1g1k3j1k5k4l5g4'],
      ['freestyle', 'i9o4j6l7o9k8h8i7j7k6'],
      ['renju', 'h8h9h10h7f7i8j7i6i7j5g8'],
      ['renju', 'c8e6d10e10e9f8f6d7c9e11c7c10'],
      ['renju', 'm12m9n11k11k9n10l9l8j6'],
      ['renju', 'h8i9i8j6k7h7k8l8'],
    ] as const) {
      const query = { position: positionOf(text), rule };
      const bestLine = async (nodes: number, exclude?: ['a1']) =>
        (await engine.search({ ...query, limits: { nodes }, exclude, repeatable: true })).lines[0];
      // A search of under 20,000 nodes goes without the proof search.
      if ((await bestLine(19_999)).winIn) continue;
      const { moves, winIn } = await bestLine(20_000);
      expect((await bestLine(20_000, ['a1'])).winIn).toBe(winIn);
      if (winIn) endings.push(endingOf(query.position, query.rule, moves));
    }
    expect(endings.length).toBeGreaterThan(0);
    expect(endings).not.toContain(undefined);
  });

  test('is carried out in time', async () => {
    await engine.clear();
    const { moves, winIn = 0 } = (await engine.search(request)).lines[0];
    let current = afterMove(position, moves[0]);
    for (let ply = 1; ply < winIn && !findWin(current, 'renju'); ply++) {
      const { move, lines } = await engine.search({ ...request, position: current });
      if (ply % 2 === 0) expect(lines[0].winIn).toBeLessThanOrEqual(winIn - ply);
      current = afterMove(current, move);
    }
    expect(findWin(current, 'renju')?.colour).toBe('white');
  });

  test('comes first among several lines, and only once', async () => {
    await engine.clear();
    const { lines } = await engine.search({ ...request, limits: { nodes: 150_000 }, lines: 3 });
    expect(lines[0].winIn).toBeGreaterThan(0);
    expect(new Set(lines.map(({ moves }) => moves[0])).size).toBe(3);
  });

  test('is not played when its move is excluded', async () => {
    const { move } = await engine.search(request);
    expect((await engine.search({ ...request, exclude: [move] })).move).not.toBe(move);
  });
});

test('a double three that the policy does not expect is still the quickest win', async () => {
  const position = 'j8k6e11k8g8k7h7f8g6/k4d11h11g11e8f4g7i8j4f7k9f6i6/w';
  await engine.clear();
  const { lines } = await engine.search({
    position,
    size: 11,
    rule: 'freestyle',
    limits: { depth: 3 },
  });
  expect(lines[0].winIn).toBe(5);
});

test('a short search finds nearly every known win by fours', async () => {
  const wins = fixtureRows('wins.tsv').filter((row) => row[2] === 'vcf' && row[3] === 'win');
  let found = 0;
  for (const [rule, position] of wins) {
    const { lines } = await engine.search({
      position,
      rule: rule as Rule,
      limits: { nodes: 5000 },
    });
    if ((lines[0].winIn ?? 0) > 0) found++;
  }
  expect(found / wins.length).toBeGreaterThan(0.95);
});

test('no position that is known to be lost is called a win', async () => {
  const lost = fixtureRows('wins.tsv').filter((row) => row[2] === 'vct' && row[3] === 'none');
  for (const [, position] of lost) {
    const { lines } = await engine.search({ position, rule: 'renju', limits: { nodes: 5000 } });
    expect(lines[0].winIn ?? 0, position).toBeLessThanOrEqual(0);
  }
});

test('White wins by a four whose only block is a foul', async () => {
  const query = { position: 'f8g8h6h7d12/e11f10a15a14i7/w', limits: { depth: 4 } };
  const { move, lines } = await engine.search({ ...query, rule: 'renju' });
  expect([move, lines[0].winIn]).toEqual(['g9', 3]);
});

test('the first move on an empty board is the centre', async () => {
  const { move } = await engine.search({ position: '', size: 9, rule: 'renju', limits: {} });
  expect(move).toBe('e5');
});

describe('limits', () => {
  test.each([1, 17, 5000])('a search of %i nodes enters exactly that many', async (nodes) => {
    expect((await engine.search({ ...middleGame, limits: { nodes } })).nodes).toBe(nodes);
  });

  test('each depth is reported, up to the limit', async () => {
    const reports: SearchReport[] = [];
    const onProgress = (report: SearchReport) => reports.push(report);
    const result = await engine.search({ ...middleGame, limits: { depth: 5 } }, { onProgress });
    expect(reports.map(({ depth }) => depth)).toEqual([1, 2, 3, 4, 5]);
    expect(result.lines).toEqual(reports[4].lines);
  });

  test.each([{ timeMs: 0 }, { clock: { remainingMs: 0 } }])(
    '%j still gets a move',
    async (limits) => {
      const { move, nodes } = await engine.search({ ...middleGame, limits });
      expect(isLegal(positionOf(middleGame.position), 'freestyle', move)).toBe(true);
      expect(nodes).toBe(0);
    },
  );

  test('a search without limits ends when it is told to', async () => {
    let polls = 0;
    const result = await engine.search(
      { ...middleGame, limits: {} },
      { shouldStop: () => ++polls > 8 },
    );
    expect(result.nodes).toBeGreaterThan(0);
  });
});

test.each([20, 300, 1792, 5000])(
  'several lines in %i nodes differ, and come best first',
  async (nodes) => {
    const { lines } = await engine.search({ ...middleGame, limits: { nodes }, lines: 4 });
    expect(new Set(lines.map(({ moves }) => moves[0])).size).toBe(4);
    const scores = lines.map(({ score }) => score);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  },
);

test('a search that is cut off does not give up a position that can be saved', async () => {
  const query = { rule: 'freestyle', position: 'h5i3k2k5j5k4h6/j6i4f5j4i5k3h4/b' } as const;
  for (let nodes = 1; nodes < 60; nodes++) {
    await engine.clear();
    expect((await engine.search({ ...query, limits: { nodes } })).lines[0].winIn).toBeUndefined();
  }
});

test('an open three becomes an open four with no time to search', async () => {
  const query = { rule: 'freestyle', position: 'e8f8g8/a1c1e1/b', limits: { timeMs: 0 } } as const;
  expect(['d8', 'h8']).toContain((await engine.search(query)).move);
});

test('an excluded move is not played, even when it is the only block', async () => {
  const query = { rule: 'freestyle', position: 'a1b1c1d1/h8/w', limits: { depth: 3 } } as const;
  expect((await engine.search(query)).move).toBe('e1');
  expect((await engine.search({ ...query, exclude: ['e1'] })).move).not.toBe('e1');
});

test('a seed varies the opening, and repeats it', async () => {
  const reply = async (seed: number) => {
    await engine.clear();
    return (await engine.search({ rule: 'renju', position: 'h8', limits: { nodes: 3000 }, seed }))
      .move;
  };
  const replies = [];
  for (const seed of [0, 1, 2, 3, 4, 5, 6, 7]) replies.push(await reply(seed));
  expect(new Set(replies).size).toBeGreaterThan(2);
  expect(await reply(3)).toBe(replies[3]);
});

test('the textbook stages find one score with ever fewer nodes', async () => {
  const results = [];
  for (const stage of SEARCH_STAGES.slice(0, -1)) {
    results.push(
      await engine.search({ rule: 'freestyle', position: 'a1b2', limits: { depth: 4 }, stage }),
    );
  }
  expect(new Set(results.map(({ lines }) => lines[0].score)).size).toBe(1);
  for (let index = 1; index < results.length; index++) {
    expect(results[index].nodes).toBeLessThan(results[index - 1].nodes);
  }
});

test('the policy is a distribution over legal moves, and blocks a three', async () => {
  const priors = await engine.policy({ rule: 'renju', position: 'g8h8i8/g9h10/w' });
  expect(priors.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1);
  const fouls = await engine.policy({ rule: 'renju', position: 'f8g8h6h7/a1/b' });
  expect(fouls.map(({ move }) => move)).not.toContain('h8');
  expect(['f8', 'j8']).toContain(priors[0].move);
});

test('two threads stop for the next search', async () => {
  const team = await createLocalEngine(nodeHost, { threads: 2, hashMb: 4 });
  for (const rule of ['freestyle', 'renju'] as const) {
    const { move } = await team.search({ ...middleGame, rule, limits: { nodes: 50_000 } });
    expect(isLegal(positionOf(middleGame.position), rule, move)).toBe(true);
  }
  expect(team.threads).toBe(2);
  await team.dispose();
});
