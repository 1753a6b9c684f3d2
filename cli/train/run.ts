import { existsSync } from 'node:fs';
import { decodeWeights, type Design } from '../../lib/engine/weights.ts';
import { readWhole } from '../input-file.ts';
import { writeWhole } from '../write-whole.ts';
import { drawCurves, eloGained } from './chart.ts';
import { challengeChampion, createTrainer, fitWeights, playGames } from './generation.ts';
import { status } from '../arena/progress.ts';
import { type Generation, type Plan, RunFolder } from './run-folder.ts';

export interface TrainFlags extends Omit<Plan, 'design'> {
  readonly dir: string;
  readonly generations: number;
  readonly workers: number;
  readonly seed?: number;
  readonly from?: string;
}

function summarise(number: number, generation: Generation): string {
  const { plan, fit, match } = generation;
  const elo = Math.round(eloGained(generation));
  const { value = 0, policy = 0 } = fit?.heldOut ?? {};
  const losses =
    value + policy === 0
      ? 'too few games to measure the losses'
      : `value loss ${value.toFixed(4)}, policy loss ${policy.toFixed(4)}`;
  return (
    `Generation ${number} (${plan.design}): ${fit?.positions} positions, ${losses}, ` +
    `${elo > 0 ? '+' : ''}${elo} Elo, ${match?.kept ? 'kept' : 'not kept'}`
  );
}

async function finishGeneration(run: RunFolder, number: number, workers: number): Promise<void> {
  const generation = run.state.generations[number - 1];
  if (!generation.fit) {
    await playGames(run, number, workers);
    generation.fit = await fitWeights(run, number);
    run.save();
  }
  const score = await challengeChampion(run, number, workers);
  generation.match = { score, kept: score > 0.5 };
  run.save();
}

/** Gives a new run the weights that play its first games, and returns their design. */
async function provideStartingWeights(run: RunFolder, from: string | undefined): Promise<Design> {
  const path = run.weightsPath(0);
  const given = from === undefined ? undefined : readWhole(from);
  if (given) decodeWeights(given);
  if (!existsSync(path)) {
    writeWhole(path, given ?? (await createTrainer('linear', run.state.seed)).weightFile());
  }
  const kept = readWhole(path);
  if (given && Buffer.compare(given, kept) !== 0) {
    throw new Error(`The run in ${run.path} began from other weights than ${from}.`);
  }
  return decodeWeights(kept).design;
}

export async function train(flags: TrainFlags): Promise<void> {
  const { dir, generations, workers, seed, from, ...settings } = flags;
  const run = new RunFolder(dir, seed);
  const firstDesign = await provideStartingWeights(run, from);
  for (let number = 1; number <= generations; number++) {
    // A generation that has begun keeps its plan, whatever the flags say now.
    const plan: Plan = { ...settings, design: number === 1 ? firstDesign : 'network' };
    const generation = (run.state.generations[number - 1] ??= { plan });
    if (!generation.match) {
      run.save();
      await finishGeneration(run, number, workers);
    }
    writeWhole(run.bestPath, readWhole(run.weightsPath(run.champion)));
    writeWhole(run.chartPath, drawCurves(run.state.generations.filter(({ match }) => match)));
    status.clear();
    console.log(summarise(number, generation));
  }
  console.log(`The best weights are in ${run.bestPath}, and the curves in ${run.chartPath}.`);
}
