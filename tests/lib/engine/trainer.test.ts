import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cellOf } from '../../../lib/engine/core.ts';
import { Trainer } from '../../../lib/engine/trainer.ts';
import { decodeWeights, DESIGNS } from '../../../lib/engine/weights.ts';
import { createLocalEngine } from '../../../lib/engine/local.ts';
import type { Point } from '../../../lib/rules/point.ts';
import { nodeHost } from '../../../platform/node/host.ts';

const binary = readFileSync('build/core/trainer.wasm');
const moves: Point[] = ['h8', 'i9', 'j8', 'g7', 'i6', 'k9', 'h6'];
const cells = Uint16Array.from(moves.map(cellOf));
const samples = [5, 6].map((ply) => ({ size: 15, cells, ply, best: cells[ply], target: ply / 8 }));

describe.each(DESIGNS)('the %s model', (design) => {
  test('has the gradient that finite differences give', async () => {
    const trainer = await Trainer.create(binary, design, 1);
    const loss = () => trainer.measure('renju', samples).total;
    loss();
    const gradient = trainer.gradient.slice();
    const steep = [...gradient.keys()].filter((index) => Math.abs(gradient[index]) > 0.02);
    const checked = steep.filter((_, rank) => rank % Math.ceil(steep.length / 80) === 0);
    const errors = checked.map((index) => {
      const weight = trainer.model[index];
      const [above, below] = [1e-3, -1e-3].map(
        (step) => ((trainer.model[index] = weight + step), loss()),
      );
      trainer.model[index] = weight;
      return Math.abs((above - below) / 2e-3 / gradient[index] - 1);
    });
    expect(errors.length).toBeGreaterThan(30);
    // A few steps cross the kink of an activation.
    expect(errors.filter((error) => error < 0.05).length / errors.length).toBeGreaterThan(0.85);
  });

  test('learns, and the engine plays what it learned', async () => {
    const trainer = await Trainer.create(binary, design, 1);
    const before = trainer.measure('renju', samples).policy;
    for (let step = 0; step < 150; step++) {
      trainer.step(0.004, samples.length);
      trainer.measure('renju', samples);
    }
    const { policy } = trainer.measure('renju', samples.slice(1));
    expect(policy).toBeLessThan(before / 2);

    const engine = await createLocalEngine(nodeHost, { weights: trainer.weightFile(), hashMb: 1 });
    const priors = await engine.policy({ rule: 'renju', position: moves.slice(0, 6).join('') });
    expect(priors.find(({ move }) => move === 'h6')?.probability).toBeCloseTo(Math.exp(-policy), 1);
  });
});

test('a network that is adopted and rounded again is the same file', async () => {
  const file = readFileSync('weights/wuzi.bin');
  const trainer = await Trainer.create(binary, 'network', 1);
  trainer.adoptNetwork(decodeWeights(file));
  expect(file.equals(trainer.weightFile())).toBe(true);
});
