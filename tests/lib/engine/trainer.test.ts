import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomStream } from '../../../cli/arena/random.ts';
import { cellOf, colourNumber } from '../../../lib/engine/core.ts';
import { createLocalEngine } from '../../../lib/engine/local.ts';
import { type SampleBoard, Trainer } from '../../../lib/engine/trainer.ts';
import type { Point } from '../../../lib/rules/point.ts';
import type { Position } from '../../../lib/rules/position.ts';
import { RULES } from '../../../lib/rules/rule.ts';
import { nodeHost } from '../../../platform/node/host.ts';
import { debugCore } from '../../assembly/debug-core.ts';
import { crowdedPositions, positionOf } from '../../assembly/positions.ts';

const binary = readFileSync('build/core/trainer.wasm');
const shipped = readFileSync('weights/wuzi.bin');

function learn(board: SampleBoard, position: Position, target: number, ...moves: Point[]) {
  board.beginPosition(position.size);
  for (const [point, colour] of position.stones)
    board.setStone(cellOf(point), colourNumber(colour));
  moves.forEach((move, rank) => board.preferMove(cellOf(move), 1 / (1 + rank)));
  // White's positions follow a slip, so that a lesson reaches every output.
  const mayFollowSlip = position.toMove === 'white';
  return board.learn(colourNumber(position.toMove), target, 8 * target - 4, mayFollowSlip);
}

const [whiteToMove, blackToMove] = ['h8i9j8g7i6', 'h8i9j8g7i6k9'].map((text) => positionOf(text));
const lesson = (board: SampleBoard) => {
  learn(board, whiteToMove, 0.1, 'k9', 'i8');
  learn(board, blackToMove, 0.8, 'h6');
};

describe('the gradient', async () => {
  const trainer = await Trainer.create(binary, 1);
  const random = randomStream(1, 'gradient');
  // A new model has many zeros, which would hide whatever flows back through them.
  trainer.model.forEach((weight, index) => (trainer.model[index] = weight + (random() - 0.5) / 16));
  const loss = () => trainer.measure('renju', lesson).total;
  loss();
  const gradient = trainer.gradient.slice();

  // The directions are drawn without a look at the gradient, so a part that is missing shows.
  test.each(trainer.tensors)('of $name is what finite differences give', ({ start, end }) => {
    const weights = trainer.model.slice(start, end);
    let [slopes, errors] = [0, 0];
    for (let trial = 0; trial < 12; trial++) {
      const direction = weights.map(() => random() - 0.5);
      const [above, below] = [4e-4, -4e-4].map((step) => {
        trainer.model.set(
          weights.map((weight, index) => weight + step * direction[index]),
          start,
        );
        return loss();
      });
      const slope = (above - below) / 8e-4;
      slopes += Math.abs(slope);
      errors += Math.abs(
        direction.reduce((left, part, at) => left - part * gradient[start + at], slope),
      );
    }
    trainer.model.set(weights, start);
    expect(slopes).toBeGreaterThan(0.1);
    expect(errors / slopes).toBeLessThan(0.04);
  });
});

test.each(RULES)("under %s the trainer's values are the engine's, on any board", async (rule) => {
  const [trainer, core] = [await Trainer.create(binary, 1), await debugCore(rule)];
  trainer.adopt(shipped);
  const gaps: number[] = [];
  const property = fc.property(crowdedPositions(rule), (position) => {
    let logit = NaN;
    trainer.measure(rule, (board) => (logit = learn(board, position, 0.5)));
    core.load(position);
    // The engine holds its values within twenty logits.
    if (Math.abs(logit) < 19) gaps.push(Math.abs(core.exports.evaluate() - 200 * logit));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
  expect(gaps.length).toBeGreaterThan(20);
  expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeLessThan(10);
  expect(Math.max(...gaps)).toBeLessThan(50);
});

test('what a slip gives away is learned apart from the value', async () => {
  const trainer = await Trainer.create(binary, 1);
  let logit = NaN;
  const twoLabels = (board: SampleBoard) => {
    for (const mayFollowSlip of [true, false]) {
      board.beginPosition(15);
      board.setStone(cellOf('h8'), 0);
      logit = board.learn(1, mayFollowSlip ? 0.9 : 0.5, mayFollowSlip ? 2.2 : 0, mayFollowSlip);
    }
  };
  for (let step = 0; step < 200; step++) {
    trainer.measure('freestyle', twoLabels);
    trainer.step({ rate: 0.01 * (1 - step / 200), decay: 0, samples: 2, isSettling: false });
  }
  expect(Math.abs(logit)).toBeLessThan(0.2);
});

test('a position that fours win teaches nothing, since the search finds that itself', async () => {
  const trainer = await Trainer.create(binary, 1);
  const [won, open] = ['e2g6d4e3d5g5d3d2f4f6e4c4f3c6', 'e2g6d4e3'].map((text) => positionOf(text));
  expect(trainer.measure('renju', (board) => learn(board, won, 1)).valueSamples).toBe(0);
  expect(trainer.measure('renju', (board) => learn(board, open, 1)).valueSamples).toBe(1);
});

test('a model learns, and the engine plays what it learned', async () => {
  const trainer = await Trainer.create(binary, 1);
  const before = trainer.measure('renju', lesson).total;
  for (let step = 0; step < 40; step++) {
    trainer.step({ rate: 0.001, decay: 0, samples: 2, isSettling: step > 20 });
    trainer.measure('renju', lesson);
  }
  expect(trainer.measure('renju', lesson).total).toBeLessThan(before / 2);

  const { policy } = trainer.measure('renju', (board) => learn(board, whiteToMove, 0, 'k9'));
  const engine = await createLocalEngine(nodeHost, { weights: trainer.weightFile(), hashMb: 1 });
  const priors = await engine.policy({ rule: 'renju', position: whiteToMove });
  expect(priors[0]).toEqual({ move: 'k9', probability: expect.closeTo(Math.exp(-policy), 1) });
});

test('weights that are adopted and rounded again are the same file', async () => {
  const trainer = await Trainer.create(binary, 1);
  trainer.adopt(shipped);
  expect(shipped.equals(trainer.weightFile())).toBe(true);
});
