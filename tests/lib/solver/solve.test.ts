import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BACKENDS, SOLVE_MODES } from '../../../lib/engine/api.ts';
import { createLocalEngine } from '../../../lib/engine/local.ts';
import { winningPoints, wouldWin } from '../../../lib/rules/five.ts';
import { legalPoints } from '../../../lib/rules/foul.ts';
import { afterMove, emptyPoints, isFull, type Position } from '../../../lib/rules/position.ts';
import { type Rule, RULES } from '../../../lib/rules/rule.ts';
import { winsByFours } from '../../../lib/solver/wins-by-fours.ts';
import { ProofChecker } from './proof-checker.ts';
import { endingOf } from '../../../lib/solver/ending.ts';
import { findStoppingMoves } from '../../../lib/solver/stopping-moves.ts';
import { nodeHost } from '../../../platform/node/host.ts';
import { createEngine } from '../../../platform/node/index.ts';
import { crowdedPositions, fixtureRows, positionOf } from '../../assembly/positions.ts';

const engine = await createLocalEngine(nodeHost, { hashMb: 1 });

/** Too open to settle before the playing search joins in. */
const LONG_FIGHT = { rule: 'standard', position: 'k12l10j12i12l12k13j13l11' } as const;

function casesOf(mode: string, answer: string) {
  return fixtureRows('wins.tsv')
    .filter((row) => row[2] === mode && row[3] === answer)
    .map(([rule, moves]) => ({ rule: rule as Rule, position: positionOf(moves) }));
}

describe('the known positions', () => {
  test.each(['win', 'none'])('every VCF %s is answered, and its line replays', async (answer) => {
    for (const { rule, position } of casesOf('vcf', answer)) {
      const { result, line } = await engine.solve({ rule, position, mode: 'vcf' });
      expect(result).toBe(answer);
      expect(endingOf(position, rule, line) !== undefined).toBe(answer === 'win');
      expect(winsByFours(position, rule, line)).toBe(answer === 'win');
    }
  });

  test.each(['freestyle', 'standard', 'renju'])(
    'under %s most VCT wins take few nodes, and none is denied',
    async (wanted) => {
      const cases = casesOf('vct', 'win').filter(({ rule }) => rule === wanted);
      let wins = 0;
      for (const { rule, position } of cases) {
        const limits = { nodes: 20_000 };
        const request = { rule, position, mode: 'vct', limits, shorten: false } as const;
        const { result, line, ending } = await engine.solve(request);
        expect(ending).toBe(endingOf(position, rule, line));
        if (ending) wins++;
        else expect(result).toBe('unknown');
      }
      expect(wins).toBeGreaterThan(0.62 * cases.length);
    },
  );

  test('no lost position is called a win', async () => {
    for (const query of casesOf('vct', 'none')) {
      const { result } = await engine.solve({ ...query, mode: 'vct', limits: { nodes: 5000 } });
      expect(result).not.toBe('win');
    }
  });
});

/** Tries every four and every reply that stops it, with nothing but the rules. */
function hasWinByFours(position: Position, rule: Rule): boolean {
  const attacker = position.toMove;
  if (winningPoints(position, rule, attacker).length > 0) return true;
  return legalPoints(position, rule).some((four) => {
    const after = afterMove(position, four);
    if (winningPoints(after, rule, attacker).length === 0) return false;
    if (winningPoints(after, rule, after.toMove).length > 0) return false;
    return legalPoints(after, rule).every((reply) => hasWinByFours(afterMove(after, reply), rule));
  });
}

describe.each(RULES)('under %s', (rule) => {
  const positions = (seed: number, numRuns: number) =>
    fc.sample(crowdedPositions(rule, 8), { seed, numRuns }).filter((each) => !isFull(each));

  test('the winning points are those that would win', () => {
    for (const position of positions(1, 60)) {
      expect(winningPoints(position, rule, 'black').sort()).toEqual(
        emptyPoints(position)
          .filter((point) => wouldWin(position, rule, point, 'black'))
          .sort(),
      );
    }
  });

  test('VCF agrees with brute force', async () => {
    for (const position of positions(2, 30)) {
      const { result } = await engine.solve({ position, rule, mode: 'vcf' });
      expect(result).toBe(hasWinByFours(position, rule) ? 'win' : 'none');
    }
  });

  test('wins by threats survive every defence', async () => {
    const checker = new ProofChecker(engine, rule);
    let confirmed = 0;
    for (const position of positions(3, 400)) {
      const limits = { nodes: 1000 };
      const { result, line } = await engine.solve({ position, rule, mode: 'vct', limits });
      if (result !== 'win' || winsByFours(position, rule, line)) continue;
      expect(endingOf(position, rule, line)).toBeDefined();
      expect(await checker.confirmsWin(position)).toBe(true);
      if (++confirmed === 4) break;
    }
    expect(confirmed).toBe(4);
  });
});

test('the slow checker refuses a false proof', async () => {
  const liar = {
    solve: async () => ({ result: 'win' as const, line: ['e5' as const], nodes: 1, ms: 1 }),
  };
  const loneTwo = positionOf('c5d5/a1a9/b', 9);
  expect(await new ProofChecker(liar, 'freestyle').confirmsWin(loneTwo)).toBe(false);
});

test("White's line ends at the four whose block is a foul", async () => {
  const position = positionOf('f8g8h9h10m13/j10k11l12/w');
  const line = ['i9'] as const;
  for (const mode of SOLVE_MODES) {
    const solution = await engine.solve({ position, rule: 'renju', mode });
    expect(solution).toMatchObject({ line, ending: 'forced-foul', shortest: true });
  }
  expect(endingOf(position, 'renju', line)).toBe('forced-foul');
  expect((await engine.solve({ position, rule: 'freestyle', mode: 'vcf' })).result).toBe('none');
});

test('the three builds prove alike, also beside the playing search', async () => {
  const answers = [];
  for (const backend of BACKENDS) {
    const build = await createLocalEngine(nodeHost, { backend, hashMb: 1 });
    const solutions = [];
    for (const query of [...casesOf('vct', 'win').slice(0, 1), LONG_FIGHT]) {
      const solution = await build.solve({ ...query, mode: 'vct', limits: { nodes: 40_000 } });
      solutions.push({ ...solution, ms: 0 });
    }
    answers.push(solutions);
  }
  expect(answers).toEqual([answers[0], answers[0], answers[0]]);
  expect(answers[0][1].nodes).toBe(40_000);
});

describe('an undecided position', () => {
  const open = { position: 'h8a1i9a15j8o1', rule: 'renju', mode: 'vct' } as const;

  test('is unknown at a limit, and not none', async () => {
    expect(await engine.solve({ ...open, limits: { nodes: 5 } })).toMatchObject({
      result: 'unknown',
      line: [],
    });
  });

  test('is unknown after an abort, and the worker goes on', async () => {
    const worker = await createEngine({ hashMb: 1 });
    const hard = { ...casesOf('vct', 'none')[0], mode: 'vct' } as const;
    const { result } = await worker.solve(hard, { signal: AbortSignal.abort() });
    expect(result).toBe('unknown');
    expect((await worker.solve({ ...open, mode: 'vcf' })).result).toBe('none');
    await worker.dispose();
  });

  test.each([
    ['standard', 'l7m7k8i14/o8j11j7l8/b'],
    ['freestyle', 'j5m9n11j8j6l8k8h8i7h6/m5k11j10k9j7k7m8i8k5m7/b'],
  ] as const)('is a win once the playing search has proven one: %s %s', async (rule, stones) => {
    const position = positionOf(stones);
    await engine.clear();
    const { nodes, lines } = await engine.search({ position, rule, limits: { nodes: 1_000_000 } });
    expect(lines[0].winIn).toBeGreaterThan(0);
    const limits = { nodes: 20_000 + 2 * nodes };
    const solution = await engine.solve({ position, rule, mode: 'vct', limits, shorten: false });
    expect(solution).toMatchObject({ result: 'win', shortest: false });
    expect(endingOf(position, rule, solution.line)).toBe(solution.ending);
  });

  test('leaves nothing behind for the next search', async () => {
    const request = { ...LONG_FIGHT, limits: { nodes: 3000 } };
    await engine.clear();
    const before = await engine.search(request);
    await engine.solve({ ...LONG_FIGHT, mode: 'vct', limits: { nodes: 40_000 } });
    expect((await engine.search(request)).lines).toEqual(before.lines);
  });
});

test.each([
  [{ position: 'a1b1c1d1e1/a3/w' }, /black has won with a1 b1/],
  [{ position: 'h8h8' }, /already holds a stone/],
  [{ mode: 'vcx' }, /choose from vcf, vct/],
  [{ shorten: 'no' }, /shorten must be true, false or { nodes }, not "no"/],
  [{ shorten: { nodes: -1 } }, /shorten.nodes must be a whole number/],
])('%j is refused', async (fault, message) => {
  const request = { position: 'h8', rule: 'renju', mode: 'vcf', ...fault };
  await expect(engine.solve(request as never)).rejects.toThrow(message);
});

describe('the moves that stop a win by fours', () => {
  test('are both ends of an open three, and a four only delays it', async () => {
    const position = 'g8h8i8a1/b1c1d1/w';
    const found = await findStoppingMoves(engine, { position, rule: 'freestyle' });
    expect(found.threat.result).toBe('win');
    expect([found.stops, found.delays.sort(), found.unknown]).toEqual([
      ['f8', 'j8'],
      ['e1', 'f1'],
      [],
    ]);
  });

  test('are not listed without a threat', async () => {
    const found = await findStoppingMoves(engine, { position: 'h8', rule: 'renju' });
    expect([found.threat.result, found.stops]).toEqual(['none', []]);
  });
});
