import { detectCharset } from '../lib/records/detect-charset.ts';
import { MAX_FILE_MB } from '../lib/records/limits.ts';
import { GameList } from '../lib/records/pack.ts';
import { describeProblem } from '../lib/records/problems.ts';
import type { Guesses, ReadOptions } from '../lib/records/read-context.ts';
import { scanRecords, type FileNotes } from '../lib/records/read.ts';
import { walk, type GameTree } from '../lib/records/tree.ts';
import { isOnBoard } from '../lib/rules/point.ts';
import { quote } from './failure.ts';
import type { RecordFlags } from './flags.ts';
import { readBytes } from './input-file.ts';
import { isFile } from './record-argument.ts';

function nameOf(argument: string): string {
  if (argument === '-') return 'Standard input';
  return isFile(argument) ? argument : `${quote(argument)} is no file, and as moves`;
}

function checkFits({ root }: GameTree, size: number): void {
  walk(root, {
    enter({ move, notes: { setUp, labels = [], marks = [] } = {} }) {
      const stones = setUp ? [setUp.black, setUp.white, setUp.empty].flat() : [];
      const points = [move, ...stones, ...[...labels, ...marks].map(({ point }) => point)];
      const outside = points.find((point) => point && point !== 'pass' && !isOnBoard(point, size));
      if (outside) throw new Error(`The record has ${outside}, which --size ${size} has not.`);
    },
  });
}

/** A flag outranks what the record states. Its points keep their names on the other board. */
function obey({ rule, size }: RecordFlags, game: GameTree, overruled: Set<string>): GameTree {
  if (rule && rule !== game.rule) overruled.add(`${game.rule}; --rule ${rule}`);
  if (size && size !== game.size) overruled.add(`${game.size}×${game.size}; --size ${size}`);
  if (size && size < game.size) checkFits(game, size);
  return { ...game, rule: rule ?? game.rule, size: size ?? game.size };
}

/** Reads a file, or the argument itself. `defaults` settle what neither it nor a flag does. */
export async function readGames(
  argument: string,
  flags: RecordFlags,
  defaults: ReadOptions = {},
  maxMb: number = MAX_FILE_MB,
): Promise<FileNotes & { games: GameList }> {
  const { rule = defaults.rule, size = defaults.size, charset } = flags;
  const options = { ...defaults, rule, size, charset, name: argument, detect: detectCharset };
  const source = isFile(argument) ? await readBytes(argument, maxMb) : argument;
  const games = new GameList();
  const overruled = new Set<string>();
  let count = 0;
  const read = scanRecords(source, options, (game) => {
    if (++count === (flags.game ?? count)) games.add(obey(flags, game, overruled));
  });
  if (!read.ok) throw new Error(`${nameOf(argument)}: ${describeProblem(read.error)}`);
  if (games.length === 0)
    throw new Error(`${nameOf(argument)} has no game ${flags.game}: it holds ${count}.`);
  for (const each of overruled) console.error(`note: The record states ${each} is used instead.`);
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
}

/** The record's games, or the one that `--game` names. Warnings and guesses go to standard error. */
export async function openGames(argument: string, flags: RecordFlags): Promise<GameList> {
  const { games, ...notes } = await readGames(argument, flags);
  reportNotes(notes, flags);
  return games;
}
