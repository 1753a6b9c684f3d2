import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { decodeGames, type TrainingGame } from '../arena/game-file.ts';
import { inArenas } from '../arena/pool.ts';
import { trackProgress } from '../arena/progress.ts';
import { variantFor } from '../arena/variants.ts';
import { fileFailure } from '../failure.ts';
import { hold } from '../hold.ts';
import { readWhole } from '../input-file.ts';
import { writeWhole } from '../write-whole.ts';

interface SelfPlay {
  readonly games: number;
  readonly nodes: number;
  readonly weightsPath?: string;
  readonly seed: number;
  readonly workers: number;
  /** Shown with the progress. Two folders with one seed get different games if their labels differ. */
  readonly label: string;
}

/** A folder of games holds numbered files of this many, each with their detours. */
export const GAMES_PER_FILE = 50;
const FILE_NAME = /^games-(\d+)\.bin$/;

function fileAt(folder: string, index: number): string {
  return join(folder, `games-${index}.bin`);
}

function readGames(file: string): TrainingGame[] {
  return decodeGames(readWhole(file), file);
}

function namesIn(folder: string): string[] {
  try {
    return existsSync(folder) ? readdirSync(folder) : [];
  } catch (cause) {
    throw fileFailure('read', folder, cause);
  }
}

/** Splits a total into parts of at most `size`. */
export function partsOf(total: number, size: number): { index: number; count: number }[] {
  return Array.from({ length: Math.ceil(total / size) }, (_, index) => ({
    index,
    count: Math.min(size, total - index * size),
  }));
}

/** Makes a folder if need be, and keeps other commands from writing to it. */
export function holdFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (cause) {
    throw fileFailure('write', folder, cause);
  }
  hold(folder);
}

/** Files that are already in the folder are checked, and not played again. */
export async function playGames(folder: string, selfPlay: SelfPlay): Promise<void> {
  const { games, workers, label, ...settings } = selfPlay;
  for (const file of gameFilesIn(folder)) readGames(file);
  const missing = partsOf(games, GAMES_PER_FILE).filter(
    ({ index }) => !existsSync(fileAt(folder, index)),
  );
  const showProgress = trackProgress(label, missing.length);
  let done = 0;
  await inArenas(workers, missing, async (arena, { index, count }) => {
    const task = { name: `${label} ${index}`, variant: variantFor(index), games: count };
    writeWhole(fileAt(folder, index), await arena.selfPlay({ ...settings, ...task }));
    showProgress(++done);
  });
}

export function gameFilesIn(folder: string): string[] {
  const numbers = namesIn(folder).flatMap((name) => FILE_NAME.exec(name)?.[1] ?? []);
  return numbers
    .map(Number)
    .sort((a, b) => a - b)
    .map((index) => fileAt(folder, index));
}

/** About `most` games, from the last folder back. A folder that is gone has none. */
export function* newestGames(folders: readonly string[], most: number): Iterable<TrainingGame> {
  let count = 0;
  for (const file of folders.flatMap(gameFilesIn).reverse()) {
    if (count >= most) return;
    const games = readGames(file);
    count += Math.min(games.length, GAMES_PER_FILE);
    yield* games;
  }
}
