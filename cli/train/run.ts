import { existsSync } from 'node:fs';
import { readWhole } from '../input-file.ts';
import { writeWhole } from '../write-whole.ts';
import { drawCurves, eloGained } from './chart.ts';
import { createTrainer, describeFit } from './fit.ts';
import { holdFolder } from './game-folder.ts';
import { challengeChampion, fitWeights, playGeneration } from './generation.ts';
import { status } from '../arena/progress.ts';
import { type Generation, type Plan, RunFolder } from './run-folder.ts';

export interface TrainFlags extends Plan {
  readonly dir: string;
  readonly generations: number;
  readonly workers: number;
  readonly seed?: number;
  readonly from?: string;
}

function summarise(number: number, generation: Generation): string {
  const { fit, match } = generation;
  const elo = Math.round(eloGained(generation));
  const verdict = `${elo > 0 ? '+' : ''}${elo} Elo, ${match?.kept ? 'kept' : 'not kept'}`;
  return `Generation ${number}: ${fit && describeFit(fit)}, ${verdict}`;
}

async function finishGeneration(run: RunFolder, number: number, workers: number): Promise<void> {
  const generation = run.state.generations[number - 1];
  if (!generation.fit) {
    await playGeneration(run, number, workers);
    generation.fit = await fitWeights(run, number);
    run.save();
  }
  const score = await challengeChampion(run, number, workers);
  generation.match = { score, kept: score > 0.5 };
  run.save();
}

async function roughWeights(seed: number): Promise<Uint8Array> {
  const trainer = await createTrainer(seed);
  trainer.adoptRoughWorths();
  return trainer.weightFile();
}

/** Gives a new run the weights that play its first games. A run that has begun never gets others. */
async function provideStartingWeights(run: RunFolder, from: string | undefined): Promise<void> {
  const path = run.weightsPath(0);
  if (run.state.generations.length === 0 && !existsSync(path)) {
    writeWhole(path, from === undefined ? await roughWeights(run.state.seed) : readWhole(from));
  } else if (from !== undefined && Buffer.compare(readWhole(from), readWhole(path)) !== 0) {
    throw new Error(`The run in ${run.path} began from other weights than ${from}.`);
  }
}

/** Writes the best weights and the curves, once a generation has finished. */
async function writeResults(run: RunFolder): Promise<void> {
  const finished = run.state.generations.filter(({ match }) => match);
  if (finished.length === 0) return;
  const path = run.weightsPath(run.champion);
  // The champion is checked first, since the file that it replaces may be its only sound copy.
  await createTrainer(0, path);
  writeWhole(run.bestPath, readWhole(path));
  writeWhole(run.chartPath, drawCurves(finished));
}

export async function train(flags: TrainFlags): Promise<void> {
  const { dir, generations, workers, seed, from, ...plan } = flags;
  // Weights that cannot be read must not leave a folder behind.
  if (from !== undefined) await createTrainer(0, from);
  holdFolder(dir);
  const run = new RunFolder(dir, seed);
  await provideStartingWeights(run, from);
  await writeResults(run);
  for (let number = 1; number <= generations; number++) {
    // A generation that has begun keeps its plan, whatever the flags say now.
    const generation = (run.state.generations[number - 1] ??= { plan });
    if (!generation.match) {
      run.save();
      await finishGeneration(run, number, workers);
      await writeResults(run);
    }
    status.clear();
    console.log(summarise(number, generation));
  }
  console.log(`The best weights are in ${run.bestPath}, and the curves in ${run.chartPath}.`);
}
