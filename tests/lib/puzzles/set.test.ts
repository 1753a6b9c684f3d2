import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkQuery } from '../../../lib/engine/validate.ts';
import { puzzleId, shapeOf } from '../../../lib/puzzles/identity.ts';
import { judgeAttempt, rightMove } from '../../../lib/puzzles/judge.ts';
import { GRADES, PUZZLE_KINDS, readPuzzleSet } from '../../../lib/puzzles/puzzle.ts';
import { legalPoints } from '../../../lib/rules/foul.ts';
import { afterMove } from '../../../lib/rules/position.ts';
import { ProofChecker } from '../solver/proof-checker.ts';
import { realEngine } from '../players/real-engine.ts';

const engine = realEngine();
const puzzles = readPuzzleSet(readFileSync('web/screens/puzzles/set.tsv', 'utf8'));
const sample = PUZZLE_KINDS.flatMap((kind) =>
  [1, 2].map((grade) => puzzles.findLast((each) => each.kind === kind && each.grade === grade)!),
);

test('there are over 500 puzzles of every kind and grade, distinct under symmetry', () => {
  expect(puzzles.length).toBeGreaterThanOrEqual(500);
  expect(new Set(puzzles.map(({ position }) => shapeOf(position))).size).toBe(puzzles.length);
  expect(puzzles.filter(({ id, position, rule }) => id !== puzzleId(position, rule))).toEqual([]);
  expect(new Set(puzzles.map(({ kind, rule }) => kind + rule)).size).toBe(7);
  expect(new Set(puzzles.map(({ kind, grade }) => kind + grade)).size).toBe(4 * GRADES.length);
});

test.each(sample)(
  'the slow checker confirms $kind puzzle $id',
  async ({ kind, rule, position }) => {
    const checker = new ProofChecker(engine(), rule);
    if (kind !== 'defence') return void expect(await checker.confirmsWin(position)).toBe(true);
    const holding = [];
    for (const move of legalPoints(position, rule)) {
      if (!(await checker.confirmsWin(afterMove(position, move)))) holding.push(move);
    }
    expect(holding).toEqual([await rightMove(engine(), { kind, rule, position })]);
  },
);

test.each(sample)(
  '$kind puzzle $id is solved by right moves, and not by a wrong one',
  async (puzzle) => {
    const wrong = legalPoints(puzzle.position, puzzle.rule)[0];
    expect((await judgeAttempt(engine(), { ...puzzle, move: wrong })).outcome).toBe('refuted');
    for (let { position } = puzzle; ;) {
      const move = (await rightMove(engine(), { ...puzzle, position }))!;
      const judgement = await judgeAttempt(engine(), { ...puzzle, position, move });
      if (judgement.outcome !== 'continues') return void expect(judgement.outcome).toBe('solved');
      position = afterMove(afterMove(position, move), judgement.reply);
    }
  },
);

test('any winning move is accepted, and another is refuted', async () => {
  const position = checkQuery({ position: 'g8h8i8/a1a3o1/b', rule: 'freestyle' });
  const outcomes = [];
  for (const move of ['f8', 'j8', 'e8', 'o15'] as const) {
    outcomes.push(
      (await judgeAttempt(engine(), { kind: 'vcf', rule: 'freestyle', position, move })).outcome,
    );
  }
  expect(outcomes).toEqual(['continues', 'continues', 'refuted', 'refuted']);
});
