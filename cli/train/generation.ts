import { inArenas } from '../arena/pool.ts';
import { trackProgress } from '../arena/progress.ts';
import { randomStream } from '../arena/random.ts';
import { variantFor } from '../arena/variants.ts';
import { addPair, estimateScore, NO_PAIRS } from '../match/statistics.ts';
import { writeWhole } from '../write-whole.ts';
import { createTrainer, fit, type FitResult } from './fit.ts';
import { newestGames, partsOf, playGames } from './game-folder.ts';
import { DEFAULT_RATE } from './defaults.ts';
import type { Plan, RunFolder } from './run-folder.ts';

const PAIRS_PER_TASK = 5;

function planOf(run: RunFolder, generation: number): Plan {
  return run.state.generations[generation - 1].plan;
}

/** The champion plays itself. */
export function playGeneration(run: RunFolder, generation: number, workers: number): Promise<void> {
  const { games, nodes } = planOf(run, generation);
  const weightsPath = run.weightsPath(run.champion);
  const label = `Generation ${generation}, self-play`;
  const { seed } = run.state;
  return playGames(run.folderOf(generation), { games, nodes, weightsPath, seed, workers, label });
}

/** Goes on from the last generation's weights, kept or not. */
export async function fitWeights(run: RunFolder, generation: number): Promise<FitResult> {
  const { window, passes } = planOf(run, generation);
  const trainer = await createTrainer(run.state.seed, run.weightsPath(generation - 1));
  const folders = Array.from({ length: generation }, (_, index) => run.folderOf(index + 1));
  const result = fit(trainer, newestGames(folders, window), {
    passes,
    rate: DEFAULT_RATE,
    random: randomStream(run.state.seed, `fit ${generation}`),
    onProgress: trackProgress(`Generation ${generation}, fitting`, 1),
  });
  writeWhole(run.weightsPath(generation), trainer.weightFile());
  return result;
}

/** The new weights' share of the points against the champion, at the nodes of self-play. */
export async function challengeChampion(
  run: RunFolder,
  generation: number,
  workers: number,
): Promise<number> {
  const { matchGames, nodes } = planOf(run, generation);
  const tasks = partsOf(Math.ceil(matchGames / 2), PAIRS_PER_TASK);
  const showProgress = trackProgress(`Generation ${generation}, match`, tasks.length);
  let pairs = NO_PAIRS;
  let done = 0;
  await inArenas(workers, tasks, async (arena, { index, count }) => {
    const points = await arena.duel({
      seed: run.state.seed,
      name: `match ${generation} ${index}`,
      challenger: { weightsPath: run.weightsPath(generation) },
      champion: { weightsPath: run.weightsPath(run.champion) },
      variant: variantFor(index),
      limits: { nodes },
      pairs: count,
    });
    pairs = points.reduce(addPair, pairs);
    showProgress(++done);
  });
  return estimateScore(pairs).value;
}
