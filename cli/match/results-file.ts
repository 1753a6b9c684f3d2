import { appendFileSync, existsSync, truncateSync } from 'node:fs';
import * as v from 'valibot';
import { fileFailure } from '../failure.ts';
import { readBytes } from '../input-file.ts';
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

/**
 * JSON lines: a header, then each game as it ends. Nothing is ever rewritten, so a match that is
 * killed can spoil only its last line.
 */
export async function openResults(path: string, settings: MatchSettings): Promise<ResultsFile> {
  const bytes = Buffer.from(existsSync(path) ? await readBytes(path, MAX_FILE_MB) : []);
  const write = (text: string): void => {
    try {
      appendFileSync(path, text);
    } catch (error) {
      throw fileFailure('write', path, error);
    }
  };

  // The header is written with the first game, so that a mistyped command can be corrected.
  let prefix = `${JSON.stringify({ format: FORMAT, version: VERSION, settings })}\n`;
  const games: MatchGame[] = [];
  if (bytes.length > 0) {
    const [header, ...lines] = new TextDecoder().decode(bytes).split('\n');
    checkHeader(path, header, settings);
    const end = bytes.lastIndexOf('\n') + 1;
    prefix = end < bytes.length ? '\n' : '';
    for (const [index, line] of lines.entries()) {
      if (line.trim() === '') continue;
      const game = parseLine(matchGameSchema, line);
      if (game) games.push(game);
      else if (index < lines.length - 1)
        throw new Error(`${path} is damaged at line ${index + 2}.`);
      else {
        truncateSync(path, end);
        prefix = '';
      }
    }
  }
  write('');
  return {
    games,
    append(game) {
      write(`${prefix}${JSON.stringify(game)}\n`);
      prefix = '';
    },
  };
}
