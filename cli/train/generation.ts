import { existsSync } from 'node:fs';
import { TRAINED_RULES, Trainer } from '../../lib/engine/trainer.ts';
import { decodeWeights, type Design } from '../../lib/engine/weights.ts';
import { packageFile } from '../../platform/node/package-file.ts';
import { readWhole } from '../input-file.ts';
import { addPair, estimateScore, NO_PAIRS } from '../match/statistics.ts';
import { writeWhole } from '../write-whole.ts';
import { fit, type FitResult } from './fit.ts';
import { decodeGames, type TrainingGame } from '../arena/game-file.ts';
import { inArenas } from '../arena/pool.ts';
import { trackProgress } from '../arena/progress.ts';
import { randomStream } from '../arena/random.ts';
import type { Plan, RunFolder } from './run-folder.ts';

const GAMES_PER_CHUNK = 50;
const PAIRS_PER_TASK = 10;

/** One chunk in this many is played on 20×20. It has no factor in common with the three rules. */
const LARGE_BOARD_ONE_IN = 10;

const RATES: Record<Design, number> = { linear: 0.01, network: 0.004 };

/** Splits a total into parts of at most `size`. */
function partsOf(total: number, size: number): { index: number; count: number }[] {
  return Array.from({ length: Math.ceil(total / size) }, (_, index) => ({
    index,
    count: Math.min(size, total - index * size),
  }));
}

function planOf(run: RunFolder, generation: number): Plan {
  return run.state.generations[generation - 1].plan;
}

export function createTrainer(design: Design, seed: number): Promise<Trainer> {
  return Trainer.create(readWhole(packageFile('build/core/trainer.wasm')), design, seed);
}

/** The champion plays itself. Chunks that are already on disk are not played again. */
export async function playGames(
  run: RunFolder,
  generation: number,
  workers: number,
): Promise<void> {
  const { games, nodes } = planOf(run, generation);
  const missing = partsOf(games, GAMES_PER_CHUNK).filter(
    ({ index }) => !existsSync(run.gamesPath(generation, index)),
  );
  const showProgress = trackProgress(`Generation ${generation}, self-play`, missing.length);
  let done = 0;
  await inArenas(workers, missing, async (arena, { index, count }) => {
    const words = await arena.selfPlay({
      seed: run.state.seed,
      name: `games ${generation} ${index}`,
      weightsPath: run.weightsPath(run.champion),
      rule: TRAINED_RULES[index % TRAINED_RULES.length],
      size: (index + 1) % LARGE_BOARD_ONE_IN === 0 ? 20 : 15,
      nodes,
      games: count,
    });
    writeWhole(run.gamesPath(generation, index), words);
    showProgress(++done);
  });
}

function readChunk(path: string): TrainingGame[] {
  const games = decodeGames(readWhole(path));
  if (!games) throw new Error(`${path} is damaged. Delete it to have its games played again.`);
  return games;
}

/** The newest games, up to the plan's window. */
function recentGames(run: RunFolder, generation: number): TrainingGame[] {
  const { window } = planOf(run, generation);
  const games: TrainingGame[] = [];
  for (let earlier = generation; earlier >= 1; earlier--) {
    for (const { index } of partsOf(planOf(run, earlier).games, GAMES_PER_CHUNK)) {
      const path = run.gamesPath(earlier, index);
      if (games.length < window && existsSync(path)) games.push(...readChunk(path));
    }
  }
  return games;
}

/** Goes on from the last generation's model, kept or not, if that has the same design. */
async function trainerFor(run: RunFolder, generation: number): Promise<Trainer> {
  const { design } = planOf(run, generation);
  const trainer = await createTrainer(design, run.state.seed);
  if (generation === 1) {
    if (design === 'network') trainer.adoptNetwork(decodeWeights(readWhole(run.weightsPath(0))));
  } else if (planOf(run, generation - 1).design === design) {
    const path = run.modelPath(generation - 1);
    const saved = readWhole(path);
    if (saved.length !== trainer.model.byteLength) {
      throw new Error(`${path} is damaged, or is the model of another design.`);
    }
    trainer.model.set(new Float32Array(saved.buffer));
  }
  return trainer;
}

export async function fitWeights(run: RunFolder, generation: number): Promise<FitResult> {
  const { design, passes } = planOf(run, generation);
  const trainer = await trainerFor(run, generation);
  const result = fit(trainer, recentGames(run, generation), {
    passes,
    rate: RATES[design],
    random: randomStream(run.state.seed, `fit ${generation}`),
    onProgress: trackProgress(`Generation ${generation}, fitting`, 1),
  });
  writeWhole(run.modelPath(generation), trainer.model);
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
      rule: TRAINED_RULES[index % TRAINED_RULES.length],
      limits: { nodes },
      pairs: count,
    });
    pairs = points.reduce(addPair, pairs);
    showProgress(++done);
  });
  return estimateScore(pairs).value;
}
