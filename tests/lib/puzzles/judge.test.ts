import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { createLocalEngine } from '../../../lib/engine/local.ts';
import { checkQuery } from '../../../lib/engine/validate.ts';
import type { JudgingEngine } from '../../../lib/solver/repeatable-engine.ts';
import { findAnswers, judgeMove } from '../../../lib/puzzles/judge.ts';
import type { Goal, Task } from '../../../lib/puzzles/puzzle.ts';
import type { Point } from '../../../lib/rules/point.ts';
import { afterMove } from '../../../lib/rules/position.ts';
import { nodeHost } from '../../../platform/node/host.ts';
import { realEngine } from '../players/real-engine.ts';
import { PARTS, RATED, shipped } from './shipped.ts';

const engine = realEngine();

function taskOf(goal: Goal, position: string): Task {
  return { goal, rule: 'freestyle', position: checkQuery({ position, rule: 'freestyle' }) };
}

const NO_ENGINE: JudgingEngine = {
  search: () => expect.unreachable(),
  solve: () => expect.unreachable(),
};

/** Stands for any weights at all: it proves nothing, and gives the mover this win rate. */
function blindEngine(winRate: number, result: 'none' | 'unknown'): JudgingEngine {
  return {
    search: async () => {
      const lines = [{ moves: ['o15'], score: 0, winRate }] as const;
      return { move: 'o15', depth: 1, nodes: 1, ms: 0, lines };
    },
    solve: async () => ({ result, line: [], nodes: 1, ms: 0 }),
  };
}

async function playOut(judge: JudgingEngine, start: Task, first: Point) {
  for (let [task, move] = [start, first]; ;) {
    const verdict = await judgeMove(judge, task, move);
    if (verdict.outcome !== 'continues') return verdict.outcome;
    const position = afterMove(afterMove(task.position, move), verdict.reply);
    task = { ...task, position, answers: verdict.answers };
    [move] = (await findAnswers(judge, task))!.line;
  }
}

test('a shipped solution is accepted to its end without an engine', async () => {
  const refused = [];
  for (const puzzle of PARTS[0]) {
    if ((await playOut(NO_ENGINE, puzzle, puzzle.answers.line[0])) !== 'solved')
      refused.push(puzzle.id);
  }
  expect(refused).toEqual([]);
});

test('an engine that sees nothing still accepts each right first move, and no other', async () => {
  const blind = blindEngine(0.99, 'none');
  for (const puzzle of RATED.filter((_, index) => index % 10 === 0)) {
    for (const move of puzzle.answers.right) {
      expect((await judgeMove(blind, puzzle, move)).outcome).toMatch(/continues|solved/);
    }
    if (puzzle.position.stones.has('a1') || puzzle.answers.right.includes('a1')) continue;
    expect((await judgeMove(blind, puzzle, 'a1')).outcome).toBe('wrong');
  }
});

test.each([
  ['umj6uljw', 'k14'],
  ['ibma0uia', 'e12'],
] as const)('%s has a hint, and its long win from %s is not called wrong', async (id, move) => {
  const puzzle = shipped(id);
  expect(await findAnswers(NO_ENGINE, puzzle)).toBeDefined();
  expect((await judgeMove(engine(), puzzle, move)).outcome).toBe('continues');
  expect((await judgeMove(blindEngine(0.99, 'none'), puzzle, move)).outcome).not.toBe('wrong');
});

test.each([
  ['2t6f8lz1', 'l11'],
  ['7q4siafh', 'f9'],
] as const)('in %s the win from %s is not wrong, even if it is not listed', async (id, move) => {
  const puzzle = shipped(id);
  const answers = {
    ...puzzle.answers,
    right: puzzle.answers.right.filter((each) => each !== move),
  };
  expect((await judgeMove(engine(), { ...puzzle, answers }, move)).outcome).not.toBe('wrong');
});

test('with the weakest weights, a win that leaves the solution is played to its end', async () => {
  const weights = unzipSync(readFileSync('tests/fixtures/v1/weights.zip'))['linear.bin'];
  const weak = await createLocalEngine(nodeHost, { weights, hashMb: 1 });
  const sample = RATED.filter(
    ({ answers }) => answers.right.length > 1 && answers.line.length === 7,
  );
  for (const puzzle of sample.slice(0, 3)) {
    const other = puzzle.answers.right.find((move) => move !== puzzle.answers.line[0])!;
    expect(await playOut(weak, puzzle, other)).toBe('solved');
  }
});

test('without answers, any win is accepted, and a loss is shown to its end', async () => {
  const task = taskOf('win', 'g8h8i8/g3h3i3/b');
  expect(await playOut(engine(), task, 'f8')).toBe('solved');
  expect(await playOut(engine(), task, 'j8')).toBe('solved');
  const verdict = await judgeMove(engine(), task, 'a15');
  expect(verdict).toMatchObject({ outcome: 'wrong', why: 'loses' });
  expect('line' in verdict && verdict.line).toHaveLength(3);
});

test('a win that begins with a quiet move is a win', async () => {
  // White cannot stop both open threes, so Black has time for anything.
  const task = taskOf('win', 'c3d3e3j12k12l12/a15o1/b');
  expect(await playOut(engine(), task, 'h8')).toBe('solved');
});

test('a move that cannot be settled is neither wrong nor accepted', async () => {
  const task = taskOf('win', 'g8h8i8/a1a3o1/b');
  const outcome = async (judge: JudgingEngine, answers?: Task['answers']) =>
    (await judgeMove(judge, { ...task, answers }, 'a15')).outcome;
  const listed = { right: ['f8'], line: ['f8'] } as const;
  expect(await outcome(blindEngine(0.9, 'none'))).toBe('wrong');
  expect(await outcome(blindEngine(0.9, 'unknown'))).toBe('unsettled');
  expect(await outcome(blindEngine(0.1, 'none'))).toBe('unsettled');
  expect(await outcome(blindEngine(0.9, 'unknown'), { ...listed, others: 'fail' })).toBe(
    'unsettled',
  );
  expect(await outcome(blindEngine(0.1, 'none'), { ...listed, others: 'fail' })).toBe('unsettled');
  expect(await outcome(blindEngine(0.9, 'none'), { ...listed, others: 'may-win' })).toBe(
    'unsettled',
  );
});

test('without answers, a defence is judged too, and a four only puts off the question', async () => {
  const task = taskOf('hold', 'g8h8i8a1/b1c1d1h7i7h9/w');
  expect(await judgeMove(engine(), task, 'j8')).toEqual({ outcome: 'solved', by: 'defence' });
  expect(await judgeMove(engine(), task, 'o15')).toMatchObject({ outcome: 'wrong', why: 'loses' });
  expect(await judgeMove(engine(), task, 'e1')).toEqual({ outcome: 'continues', reply: 'f1' });
});

test("a review's error is tried again by the review's measure, and its best move is the hint", async () => {
  const rates = { winRate: 0, bestWinRate: 0.5, cost: 0.5 };
  const error = { point: 'a2', colour: 'white', verdict: 'blunder', best: 'j8', ...rates } as const;
  const task = { ...taskOf('improve', 'g8h8i8a1/h7i7h9/w'), error };
  expect((await findAnswers(NO_ENGINE, task))?.line).toEqual(['j8']);
  expect(await judgeMove(engine(), task, 'j8')).toEqual({ outcome: 'solved', by: 'better-move' });
  expect(await judgeMove(engine(), task, 'o15')).toMatchObject({
    outcome: 'wrong',
    reason: { kind: 'missed-block' },
  });
});

test('a suggested move is no solution unless it wins', async () => {
  const nothing = blindEngine(0.5, 'none');
  expect(await findAnswers(nothing, taskOf('win', 'h8/i9/b'), { suggested: 'h9' })).toBeUndefined();
  const five = await findAnswers(nothing, taskOf('win', 'e8f8g8h8/d8/b'), { suggested: 'i8' });
  expect(five?.line).toEqual(['i8']);
});

test('an aborted question gives no verdict', async () => {
  const asked = judgeMove(engine(), taskOf('win', 'g8h8i8/a1/b'), 'f8', {
    signal: AbortSignal.abort(),
  });
  await expect(asked).rejects.toThrow();
});
