import { TRAINED_RULES, type TrainedRule, type Trainer } from '../../lib/engine/trainer.ts';
import type { TrainingGame } from '../arena/game-file.ts';
import { type Random, shuffle } from '../arena/random.ts';
import { SampleSet } from './samples.ts';

/** Mean cross-entropies, in nats. */
interface Losses {
  readonly value: number;
  readonly policy: number;
}

export interface FitResult {
  readonly positions: number;
  /** Over games that the fit never saw. */
  readonly heldOut: Losses;
}

interface FitSettings {
  readonly passes: number;
  readonly rate: number;
  readonly random: Random;
  onProgress?(share: number): void;
}

interface Batch {
  readonly rule: TrainedRule;
  readonly set: SampleSet;
  readonly numbers: Uint32Array;
}

const BATCH_SIZE = 768;
const HOLD_OUT_ONE_IN = 40;
const WARM_UP = 0.02;

/** A batch has one rule and one size, because the trainer's tables and board are made for those. */
function groupGames(games: readonly TrainingGame[]): { rule: TrainedRule; set: SampleSet }[] {
  const sizes = [...new Set(games.map(({ size }) => size))];
  return TRAINED_RULES.flatMap((rule) =>
    sizes.map((size) => ({
      rule,
      set: new SampleSet(games.filter((game) => game.rule === rule && game.size === size)),
    })),
  );
}

function shuffledBatches(groups: ReturnType<typeof groupGames>, random: Random): Batch[] {
  const batches = groups.flatMap(({ rule, set }) => {
    shuffle(set.numbers, random);
    return Array.from({ length: Math.ceil(set.numbers.length / BATCH_SIZE) }, (_, index) => {
      const numbers = set.numbers.subarray(index * BATCH_SIZE, (index + 1) * BATCH_SIZE);
      return { rule, set, numbers };
    });
  });
  shuffle(batches, random);
  return batches;
}

function meanLosses(trainer: Trainer, batches: readonly Batch[]): Losses {
  const losses = batches.map(({ rule, set, numbers }) =>
    trainer.measure(rule, set.samples(numbers)),
  );
  trainer.gradient.fill(0);
  const total = (field: keyof (typeof losses)[number]): number =>
    losses.reduce((sum, loss) => sum + loss[field], 0);
  return {
    value: total('value') / Math.max(1, total('valueSamples')),
    policy: total('policy') / Math.max(1, total('policySamples')),
  };
}

/** The rate rises briefly and then falls in a straight line to nothing. */
export function fit(
  trainer: Trainer,
  games: readonly TrainingGame[],
  settings: FitSettings,
): FitResult {
  const { passes, rate, random, onProgress } = settings;
  // By a game's own moves, so that one held out once is held out in every later generation.
  const isHeldOut = ({ cells }: TrainingGame): boolean =>
    cells.reduce((sum, cell) => sum + cell, 0) % HOLD_OUT_ONE_IN === 0;
  const groups = groupGames(games.filter((game) => !isHeldOut(game)));
  for (let pass = 0; pass < passes; pass++) {
    const batches = shuffledBatches(groups, random);
    for (const [index, { rule, set, numbers }] of batches.entries()) {
      const share = (pass + (index + 1) / batches.length) / passes;
      const { valueSamples } = trainer.measure(rule, set.samples(numbers));
      trainer.step(rate * Math.min(share / WARM_UP, 1 - share), valueSamples);
      onProgress?.(share);
    }
  }
  return {
    positions: groups.reduce((sum, { set }) => sum + set.numbers.length, 0),
    heldOut: meanLosses(trainer, shuffledBatches(groupGames(games.filter(isHeldOut)), random)),
  };
}
