import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { status, trackProgress } from '../arena/progress.ts';
import { randomStream } from '../arena/random.ts';
import { refuseToOverwrite } from '../same-file.ts';
import { writeWhole } from '../write-whole.ts';
import { createTrainer, describeFit, fit } from './fit.ts';
import { gameFilesIn, GAMES_PER_FILE, holdFolder, newestGames, playGames } from './game-folder.ts';

/** The two halves of a generation as commands of their own, which may be of different builds. */

export interface SelfPlayFlags {
  readonly games: number;
  readonly nodes: number;
  readonly weights?: string;
  readonly seed: number;
  readonly workers: number;
}

export interface FitFlags {
  readonly out: string;
  readonly from?: string;
  readonly window: number;
  readonly passes: number;
  readonly rate: number;
  readonly seed: number;
}

export async function selfPlay(
  folder: string,
  { weights, ...flags }: SelfPlayFlags,
): Promise<void> {
  const label = `Self-play in ${basename(resolve(folder))}`;
  holdFolder(folder);
  // A file that was left short would pass for a whole one when more games are asked for.
  const games = GAMES_PER_FILE * Math.ceil(flags.games / GAMES_PER_FILE);
  await playGames(folder, { ...flags, games, weightsPath: weights, label });
  status.clear();
  console.log(`The games are in ${folder}.`);
}

export async function fitToFolders(folders: readonly string[], flags: FitFlags): Promise<void> {
  const { out, from, window, passes, rate, seed } = flags;
  const empty = folders.find((folder) => [...newestGames([folder], 1)].length === 0);
  if (empty !== undefined)
    throw new Error(`There are no training games in ${empty}: it has no games-N.bin.`);
  if (from !== undefined) refuseToOverwrite(from, out);
  for (const file of folders.flatMap(gameFilesIn)) refuseToOverwrite(file, out);
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`${out} is a folder; name the weight file to write.`);
  }
  const trainer = await createTrainer(seed, from);
  const result = fit(trainer, newestGames(folders, window), {
    passes,
    rate,
    random: randomStream(seed, 'fit'),
    onProgress: trackProgress('Fitting', 1),
  });
  writeWhole(out, trainer.weightFile());
  status.clear();
  console.log(`${out}: ${describeFit(result)}`);
}
