import { appendFileSync, statSync, truncateSync } from 'node:fs';
import * as v from 'valibot';
import { fileFailure } from '../failure.ts';
import { hold } from '../hold.ts';
import { readBytes } from '../input-file.ts';
import { writeWhole } from '../write-whole.ts';
import { type MatchGame, matchGameSchema } from './match-game.ts';
import type { MatchSettings } from './settings.ts';

const FORMAT = 'wuzi-match';
const VERSION = 1;
const MAX_FILE_MB = 256;

const headerSchema = v.object({
  format: v.literal(FORMAT),
  version: v.number(),
  settings: v.looseObject({}),
});

interface ResultsFile {
  /** The games of earlier runs, in the order that they ended. */
  readonly games: readonly MatchGame[];
  append(game: MatchGame): void;
  /** Lets another match have the file, as the end of the process does too. */
  close(): void;
}

function parseLine<T>(schema: v.GenericSchema<unknown, T>, line: string): T | undefined {
  try {
    return v.parse(schema, JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** Names a setting that differs, as in `sides.0.ms is 200 there and 100 here`. */
function findDifference(stored: unknown, wanted: unknown, path: string[] = []): string | undefined {
  if (stored instanceof Object && wanted instanceof Object) {
    const field = (from: object, key: string): unknown => Reflect.get(from, key);
    return Object.keys({ ...stored, ...wanted })
      .map((key) => findDifference(field(stored, key), field(wanted, key), [...path, key]))
      .find((difference) => difference !== undefined);
  }
  if (stored === wanted) return undefined;
  const [there, here] = [stored, wanted].map((value) => JSON.stringify(value) ?? 'not set');
  return `${path.join('.')} is ${there} there and ${here} here`;
}

function checkHeader(path: string, line: string, settings: MatchSettings): void {
  const header = parseLine(headerSchema, line);
  if (!header) throw new Error(`${path} is not a results file of wuzi match.`);
  if (header.version !== VERSION) {
    throw new Error(
      `${path} has format version ${header.version}, and this Wuzi reads ${VERSION}.`,
    );
  }
  const difference = findDifference(header.settings, settings);
  if (difference) throw new Error(`${path} is from a match with other settings: ${difference}.`);
}

function append(path: string, text: string): void {
  try {
    appendFileSync(path, text);
  } catch (error) {
    throw fileFailure('write', path, error);
  }
}

/** Leaves the file ready for the next game's line: a last line that was cut short is removed. */
function recoverGames(path: string, bytes: Uint8Array, settings: MatchSettings): MatchGame[] {
  const [header, ...lines] = new TextDecoder().decode(bytes).split('\n');
  checkHeader(path, header, settings);
  const games = lines.map((line) => parseLine(matchGameSchema, line));
  const damaged = lines.findIndex((line, index) => !games[index] && line.trim() !== '');
  const end = bytes.lastIndexOf('\n'.charCodeAt(0)) + 1;
  if (damaged >= 0 && damaged < lines.length - 1) {
    throw new Error(`${path} is damaged at line ${damaged + 2}.`);
  }
  if (damaged >= 0) truncateSync(path, end);
  else if (end < bytes.length) append(path, '\n');
  return games.filter((game) => game !== undefined);
}

/**
 * JSON lines: a header, then each game as it ends. Nothing is ever rewritten, so a match that is
 * killed can spoil only its last line. A second match is refused the file until this one closes it.
 */
export async function openResults(path: string, settings: MatchSettings): Promise<ResultsFile> {
  append(path, '');
  const close = hold(path);
  try {
    let isEmpty = statSync(path).size === 0;
    return {
      games: isEmpty ? [] : recoverGames(path, await readBytes(path, MAX_FILE_MB), settings),
      append(game) {
        // The header is written with the first game, so that a mistyped command can be corrected.
        const header = JSON.stringify({ format: FORMAT, version: VERSION, settings });
        if (isEmpty) writeWhole(path, `${header}\n`);
        isEmpty = false;
        append(path, `${JSON.stringify(game)}\n`);
      },
      close,
    };
  } catch (error) {
    close();
    throw error;
  }
}
