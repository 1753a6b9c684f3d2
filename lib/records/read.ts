import { failure, success } from '../base/result.ts';
import { directoryOf, gunzip, isGzip, isZip, unzip } from './archive.ts';
import { charsetOfFile, decodeName, decoderFor } from './charset.ts';
import { detectCharset } from './detect-charset.ts';
import { hasPosLength, isSurelyPos, readPos } from './formats/pos.ts';
import { MAX_FILE_BYTES } from './limits.ts';
import { lazyGame } from './pack.ts';
import { attempt, refuse, refuseWith, type Outcome, type RecordWarning } from './problems.ts';
import { ReadContext, type Guesses, type ReadOptions } from './read-context.ts';
import { hasLibHeader, mayBeOldLib, readLib } from './renlib/read.ts';
import { readText, type TextFormat } from './text-formats.ts';
import type { GameTree } from './tree.ts';

export type ReadFormat = TextFormat | 'lib' | 'pos' | 'zip';

/** How a file was read. */
export interface FileNotes {
  readonly format: ReadFormat;
  readonly guesses: Guesses;
  readonly warnings: readonly RecordWarning[];
  /** How many further warnings there were. */
  readonly moreWarnings: number;
}

export interface RecordFile extends FileNotes {
  /** Never empty. */
  readonly games: GameTree[];
}

type Reader = (context: ReadContext) => ReadFormat;

/** A tree takes many times the memory of a packed game, which matters only in a large collection. */
const LARGE_FILE_BYTES = 2 ** 18;
const BACKUP_INDEX = 'wuzi.json';
/** These are limits of an archive as a whole, so they are not the fault of one file in it. */
const SHARED_LIMITS = ['too-many-games', 'too-many-nodes', 'expands-too-far', 'bad-charset'];

/** The readings to try, likeliest first. Only the two formats without a signature need a second. */
function readersFor(source: Uint8Array | string, name: string): Reader[] {
  const text: Reader = (context) => {
    const decoded =
      typeof source === 'string' ? source : decoderFor(context, source, charsetOfFile)(source);
    return readText(decoded.replace(/^\ufeff+/, ''), context);
  };
  if (typeof source === 'string') return [text];
  const lib: Reader = (context) => (readLib(source, context), 'lib');
  const pos: Reader = (context) => (readPos(source, context), 'pos');
  const oldLib: Reader = (context) => {
    // Any bytes can be read as nodes, so they count as a lib file only if every move is possible.
    const trial = new ReadContext({}, () => undefined);
    readLib(source, trial);
    const isPossible = trial.warnings.every(({ code }) => code === 'undecodable');
    return isPossible ? lib(context) : refuse('unknown-format');
  };
  if (hasLibHeader(source)) return [lib];
  if (mayBeOldLib(source) && /\.lib$/i.test(name)) return [lib];
  if (isSurelyPos(source)) return [pos];
  const isTar = String.fromCharCode(...source.subarray(257, 262)) === 'ustar';
  if (isZip(source) || isGzip(source) || isTar) return [() => refuse('inner-archive')];
  // One text in a hundred has the length that its first byte promises, but text repeats its bytes.
  const repeats = (): boolean => new Set(source.subarray(1)).size < 0.8 * (source.length - 1);
  const mayBePos = hasPosLength(source) && (/\.pos$/i.test(name) || !repeats());
  return [text, ...(mayBePos ? [pos] : []), ...(mayBeOldLib(source) ? [oldLib] : [])];
}

function readFile(
  source: Uint8Array | string,
  name: string,
  context: ReadContext,
): Outcome<ReadFormat> {
  const gamesBefore = context.games;
  let firstFailure: Outcome<ReadFormat> | undefined;
  for (const read of readersFor(source, name)) {
    const undo = context.startReading();
    const outcome = attempt(() => {
      const format = read(context);
      return context.games > gamesBefore ? format : refuse('no-games');
    });
    if (context.games > gamesBefore) return outcome;
    undo();
    firstFailure ??= outcome;
  }
  return firstFailure ?? failure({ code: 'unknown-format' });
}

/** A file in it that cannot be read gets a warning, because archives hold tables and pictures too. */
function readZip(zip: Uint8Array, context: ReadContext): Outcome<ReadFormat> {
  const directory = directoryOf(zip);
  const names = directory.map(({ name }) => name);
  if (names.includes(BACKUP_INDEX)) refuse('backup');
  if (names.includes('xl/workbook.xml') || names.includes('content.xml')) refuse('workbook');
  const files = unzip(directory);
  for (const [index, { name, bytes }] of files.entries()) {
    const file = decodeName(name, context.options.detect);
    context.enterFile(file, index / files.length, 1 / files.length);
    const outcome = readFile(bytes, name, context);
    if (outcome.ok) continue;
    if (files.length === 1 || SHARED_LIMITS.includes(outcome.error.code))
      refuseWith({ ...outcome.error, file });
    context.warnOf({ code: 'skipped', cause: outcome.error });
  }
  return context.games > 0 ? success('zip') : failure({ code: 'no-games' });
}

function readAny(source: Uint8Array | string, context: ReadContext): Outcome<ReadFormat> {
  const name = context.options.name ?? '';
  if (typeof source === 'string' || isSurelyPos(source)) return readFile(source, name, context);
  if (isZip(source)) return readZip(source, context);
  if (isGzip(source)) return readFile(gunzip(source), name.replace(/\.gz$/i, ''), context);
  return readFile(source, name, context);
}

/** Like `readRecords`, but hands over each game as it is read, so that none need be kept. */
export function scanRecords(
  source: Uint8Array | string,
  options: ReadOptions,
  onGame: (game: GameTree) => void,
): Outcome<FileNotes> {
  if (source.length > MAX_FILE_BYTES) return failure({ code: 'too-large' });
  const context = new ReadContext(options, onGame);
  return attempt(() => {
    const read = readAny(source, context);
    const { guesses, warnings, moreWarnings } = context;
    return read.ok
      ? { format: read.value, guesses, warnings, moreWarnings }
      : refuseWith(read.error);
  });
}

/** Reads a file in any of the formats, which it tells apart by their content. */
export function readRecords(
  source: Uint8Array | string,
  options: ReadOptions = {},
): Outcome<RecordFile> {
  const games: GameTree[] = [];
  const isPacked = typeof source !== 'string' && (isZip(source) || isGzip(source));
  const mayBeLarge = isPacked || source.length > LARGE_FILE_BYTES;
  const outcome = scanRecords(source, { detect: detectCharset, ...options }, (game) => {
    games.push(games.length > 0 && mayBeLarge ? lazyGame(game) : game);
  });
  return outcome.ok ? success({ ...outcome.value, games }) : outcome;
}
