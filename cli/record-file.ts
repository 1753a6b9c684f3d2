import { detectCharset } from '../lib/records/detect-charset.ts';
import type { Guesses, ReadOptions } from '../lib/records/read-context.ts';
import { MAX_FILE_MB } from '../lib/records/limits.ts';
import { GameList } from '../lib/records/pack.ts';
import { describeProblem } from '../lib/records/problems.ts';
import { scanRecords, type FileNotes } from '../lib/records/read.ts';
import type { RecordFlags } from './flags.ts';
import { readBytes } from './input-file.ts';

const nameOf = (path: string): string => (path === '-' ? 'Standard input' : path);

/** With `game`, a number from 1, only that game is kept. */
export async function readRecordFile(
  path: string,
  options: ReadOptions & Pick<RecordFlags, 'game'>,
  maxMb: number = MAX_FILE_MB,
): Promise<FileNotes & { games: GameList }> {
  const games = new GameList();
  let count = 0;
  const bytes = await readBytes(path, maxMb);
  const read = scanRecords(bytes, { ...options, name: path, detect: detectCharset }, (game) => {
    if (++count === (options.game ?? count)) games.add(game);
  });
  if (!read.ok) throw new Error(`${nameOf(path)}: ${describeProblem(read.error)}`);
  if (games.length === 0)
    throw new Error(`${nameOf(path)} has no game ${options.game}: it holds ${count}.`);
  return { ...read.value, games };
}

function reportNotes({ guesses, warnings, moreWarnings }: FileNotes, flags: RecordFlags): void {
  for (const warning of warnings) {
    const isAboutAnother = flags.game && warning.game && warning.game !== flags.game;
    if (!isAboutAnother) console.error(`warning: ${describeProblem(warning)}`);
  }
  if (moreWarnings > 0) console.error(`warning: There are ${moreWarnings} more warnings.`);
  const guessed = Object.entries(guesses)
    .filter(([name]) => flags[name as keyof Guesses] === undefined)
    .map(([name, value]) => `--${name} ${value}`);
  if (guessed.length > 0) console.error(`note: Guessed ${guessed.join(' ')}; a flag changes that.`);
  if (flags.size && !guesses.size) console.error('note: The file has its own size, which stands.');
}

/** The file's games, or the one that `--game` names. Warnings and guesses go to standard error. */
export async function openGames(path: string, flags: RecordFlags): Promise<GameList> {
  const { games, ...notes } = await readRecordFile(path, flags);
  reportNotes(notes, flags);
  return games;
}
