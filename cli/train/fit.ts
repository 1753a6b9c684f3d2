import { fnv1a } from '../../lib/base/hash.ts';
import { type BatchLoss, Trainer } from '../../lib/engine/trainer.ts';
import type { Rule } from '../../lib/rules/rule.ts';
import { packageFile } from '../../platform/node/package-file.ts';
import type { TrainingGame } from '../arena/game-file.ts';
import { type Random, shuffle } from '../arena/random.ts';
import { readWhole } from '../input-file.ts';
import { withWeightFile } from '../weight-file.ts';
import { SampleSet } from './samples.ts';

export interface FitResult {
  readonly positions: number;
  /** Mean cross-entropies in nats, over games that the fit never saw. Zero if there were none. */
  readonly heldOut: { readonly value: number; readonly policy: number };
}

interface FitSettings {
  readonly passes: number;
  readonly rate: number;
  readonly random: Random;
  onProgress?(share: number): void;
}

/** A batch has one rule and one size, because the trainer's tables and board are made for those. */
interface Group {
  readonly rule: Rule;
  readonly set: SampleSet;
}

interface Batch extends Group {
  readonly samples: Uint32Array;
}

const BATCH_SIZE = 384;
const HOLD_OUT_ONE_IN = 40;
const WARM_UP = 0.02;
const SETTLING_FROM = 0.5;

/** The decay for this many positions. With more, rare weights need less holding back. */
const DECAY = { of: 0.4, positions: 1e6 };

/** A trainer that goes on from a weight file, or without one starts at random. */
export async function createTrainer(seed: number, from?: string): Promise<Trainer> {
  const trainer = await Trainer.create(readWhole(packageFile('build/core/trainer.wasm')), seed);
  if (from !== undefined) await withWeightFile(from, (weights) => trainer.adopt(weights));
  return trainer;
}

/** By a game's first moves, so that it and its branches are held out of every fit or of none. */
function isHeldOut({ turns }: TrainingGame): boolean {
  const opening = Uint16Array.from(turns.slice(0, 8), ({ played }) => played);
  return fnv1a(new Uint8Array(opening.buffer)) % HOLD_OUT_ONE_IN === 0;
}

function sortGames(games: Iterable<TrainingGame>): { fitted: Group[]; heldOut: Group[] } {
  const [fitted, heldOut] = [new Map<string, Group>(), new Map<string, Group>()];
  for (const game of games) {
    const groups = isHeldOut(game) ? heldOut : fitted;
    const name = `${game.rule} ${game.size}`;
    const group = groups.get(name) ?? { rule: game.rule, set: new SampleSet(game.size) };
    groups.set(name, group);
    group.set.add(game);
  }
  return { fitted: [...fitted.values()], heldOut: [...heldOut.values()] };
}

function shuffledBatches(groups: readonly Group[], random: Random): Batch[] {
  const batches = groups.flatMap((group) => {
    const { samples } = group.set;
    shuffle(samples, random);
    return Array.from({ length: Math.ceil(samples.length / BATCH_SIZE) }, (_, index) => ({
      ...group,
      samples: samples.subarray(index * BATCH_SIZE, (index + 1) * BATCH_SIZE),
    }));
  });
  shuffle(batches, random);
  return batches;
}

function measure(trainer: Trainer, { rule, set, samples }: Batch): BatchLoss {
  return trainer.measure(rule, (board) => samples.forEach((sample) => set.present(sample, board)));
}

function meanLosses(trainer: Trainer, batches: readonly Batch[]): FitResult['heldOut'] {
  const losses = batches.map((batch) => measure(trainer, batch));
  trainer.gradient.fill(0);
  const total = (field: keyof BatchLoss): number =>
    losses.reduce((sum, loss) => sum + loss[field], 0);
  return {
    value: total('value') / Math.max(1, total('valueSamples')),
    policy: total('policy') / Math.max(1, total('policySamples')),
  };
}

/** The rate rises briefly and then falls in a straight line to nothing. */
export function fit(
  trainer: Trainer,
  games: Iterable<TrainingGame>,
  { passes, rate, random, onProgress }: FitSettings,
): FitResult {
  const { fitted, heldOut } = sortGames(games);
  const positions = fitted.reduce((sum, { set }) => sum + set.samples.length, 0);
  const decay = DECAY.of * Math.min(1, DECAY.positions / positions);
  for (let pass = 0; pass < passes; pass++) {
    const batches = shuffledBatches(fitted, random);
    for (const [index, batch] of batches.entries()) {
      const share = (pass + (index + 0.5) / batches.length) / passes;
      trainer.step({
        rate: rate * Math.min(share / WARM_UP, 1 - share),
        decay,
        samples: measure(trainer, batch).valueSamples,
        isSettling: share > SETTLING_FROM,
      });
      onProgress?.(share);
    }
  }
  return { positions, heldOut: meanLosses(trainer, shuffledBatches(heldOut, random)) };
}

export function describeFit({ positions, heldOut: { value, policy } }: FitResult): string {
  const losses =
    value + policy === 0
      ? 'too few games to measure the losses'
      : `value loss ${value.toFixed(4)}, policy loss ${policy.toFixed(4)}`;
  return `${positions} positions, ${losses}`;
}
