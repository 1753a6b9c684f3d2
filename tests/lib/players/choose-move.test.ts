import { expect, test } from 'vitest';
import { chooseMove, limitsFor } from '../../../lib/players/choose-move.ts';
import { LEVEL_NUMBERS, LEVELS } from '../../../lib/players/levels.ts';
import { OPPONENTS, parseOpponent, type Opponent } from '../../../lib/players/opponent.ts';
import { isLegal } from '../../../lib/rules/foul.ts';
import type { Rule } from '../../../lib/rules/rule.ts';
import { fixtureRows, positionOf } from '../rules/diagram.ts';
import { realEngine } from './real-engine.ts';

const engine = realEngine();
const SEEDS = [...Array(30).keys()];

function move(opponent: Opponent, position: string, seed = 1, rule: Rule = 'freestyle') {
  return chooseMove(engine(), opponent, { position, rule }, { seed, limits: { nodes: 2000 } });
}

test.each(LEVEL_NUMBERS)(
  'level %i always completes a five and blocks a solid four',
  async (level) => {
    for (const seed of SEEDS) {
      expect(await move(level, 'c3d4f6g7/h10i10j10k10/b', seed)).toBe('e5');
      expect(await move(level, 'c3h3i3j3/d4e5f6g7/b', seed)).toBe('h8');
    }
  },
);

test.each(OPPONENTS)('%s plays a legal point when its only block is a foul', async (opponent) => {
  const [[, , moves]] = fixtureRows('reported.tsv');
  expect(isLegal(positionOf(moves), 'renju', await move(opponent, moves, 1, 'renju'))).toBe(true);
});

test('level 1 sometimes misses an open three, and level 6 never does', async () => {
  const blocksBy = async (level: Opponent) => {
    const moves = [];
    for (const seed of SEEDS) moves.push(await move(level, 'g8h8i8/d12e12/w', seed));
    return moves.filter((point) => ['e8', 'f8', 'j8', 'k8'].includes(point)).length;
  };
  const weakest = await blocksBy(1);
  expect(weakest).toBeGreaterThan(5);
  expect(weakest).toBeLessThan(SEEDS.length);
  expect(await blocksBy(6)).toBe(SEEDS.length);
});

test.each([1, 5, 7] as const)('level %i repeats its move after other searches', async (level) => {
  const first = await move(level, 'h8i9h7h9g9');
  await move(10, 'h8i9h7h9g9');
  expect(await move(level, 'h8i9h7h9g9')).toBe(first);
});

test("limits replace the top level's second, and only tighten the other levels", () => {
  const clock = { remainingMs: 60_000 };
  expect(limitsFor(10)).toEqual({ timeMs: 1000 });
  expect(limitsFor(10, { clock })).toEqual({ timeMs: 1000, clock });
  expect(limitsFor(10, { timeMs: 5000 })).toEqual({ timeMs: 5000 });
  expect(limitsFor(8, { timeMs: 5000 })).toEqual(LEVELS[8]);
  expect(limitsFor(8, { timeMs: 50 })).toEqual({ ...LEVELS[8], timeMs: 50 });
});

test.each([
  ['score-table', 'h8h8', 'freestyle', 'bad-position'],
  [1, 'a1a2a3a4a5//w', 'freestyle', 'game-over'],
  [1, 'h8', 'go', 'bad-rule'],
  [11, 'h8', 'freestyle', 'bad-option'],
])('%s on %s under %s is refused as %s', async (opponent, position, rule, code) => {
  await expect(move(opponent as Opponent, position, 1, rule as Rule)).rejects.toMatchObject({
    code,
  });
});

test('an opponent is read as typed', () => {
  expect(['10', ' Score-Table ', '0'].map(parseOpponent)).toEqual([10, 'score-table', undefined]);
});
