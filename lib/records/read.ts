import { failure, success } from '../base/result.ts';
import { charsetOfFile, decoderFor } from './charset.ts';
import { detectCharset } from './detect-charset.ts';
import { readOpeningList } from './formats/opening-list.ts';
import { isPsq, isRec, readPsq, readRec } from './formats/piskvork.ts';
import { hasPosLength, isSurelyPos, readPos } from './formats/pos.ts';
import { isRif, readRif } from './formats/rif.ts';
import { isSav, readSav } from './formats/sav.ts';
import { textLines, type TextLine } from './formats/text-lines.ts';
import { lazyGame } from './pack.ts';
import { ReadContext, type Guesses, type ReadOptions } from './read-context.ts';
import { MAX_FILE_BYTES } from './limits.ts';
import { jsonLines, readMoveList } from './lists/move-list.ts';
import { isPlayOk, readPlayOk } from './lists/playok.ts';
import { movesIn, tokenise } from './lists/tokens.ts';
import { attempt, refuse, type Outcome, type RecordWarning } from './problems.ts';
import { hasLibHeader, mayBeOldLib, readLib } from './renlib/read.ts';
import { isSgf, readSgf } from './sgf/read.ts';
import type { GameTree } from './tree.ts';

export type ReadFormat =
  'psq' | 'rec' | 'sgf' | 'lib' | 'pos' | 'sav' | 'rif' | 'moves' | 'playok' | 'openings';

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

type Detected = readonly [ReadFormat, (context: ReadContext) => void];

const SAMPLE_LENGTH = 4096;
/** A tree takes many times the memory of a packed game, which matters only in a large collection. */
const LARGE_FILE_BYTES = 2 ** 18;
const ZIP_SIGNATURE = [0x50, 0x4b, 3, 4];

/** Text has no control characters but its line ends, tabs and the like. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH).replace(/\0+$/, '');
  return /\p{Cc}/u.test(
    sample.replace(/\s/g, '').replaceAll('\u001a', '').replaceAll('\u0085', ''),
  );
}

/** Whether points are given as numbers. A title may be numbers too, so most lines must be. */
function isNumeric(lines: readonly TextLine[]): boolean {
  const sample = lines.slice(0, 200);
  const rows = sample.filter(({ numbers }) => numbers && numbers.length > 1).length;
  const isMoves = ({ plain }: TextLine): boolean => {
    const tokens = tokenise(plain);
    return movesIn(tokens).length > 0 && tokens.every(({ kind }) => kind !== 'word');
  };
  return rows > 0 && rows >= sample.filter(isMoves).length + (sample.some(isMoves) ? 1 : 0);
}

function detectText(text: string): Detected {
  if (text.trim() === '') refuse('empty');
  const firstLine = text.slice(0, SAMPLE_LENGTH).trimStart();
  // A name or a comment in one of these formats may look like the start of another.
  const isOtherwise = /^(piskvorky|\[\w+ "|<)/i.test(firstLine);
  if (!isOtherwise && isSgf(text)) return ['sgf', (context) => readSgf(text, context)];
  if (isRif(text)) return ['rif', (context) => readRif(text, context)];
  if (isBinary(text) || /^<[?!a-z]/i.test(firstLine)) refuse('unknown-format');
  const items = jsonLines(text);
  if (items) return ['moves', (context) => readMoveList(items, context, true)];

  const lines = textLines(text);
  if (isPsq(lines)) return ['psq', (context) => readPsq(lines, context)];
  if (isPlayOk(lines)) return ['playok', (context) => readPlayOk(lines, context)];
  if (isSav(lines)) return ['sav', (context) => readSav(lines, context)];
  if (!isNumeric(lines)) return ['moves', (context) => readMoveList(lines, context)];
  if (isRec(lines)) return ['rec', (context) => readRec(lines, context)];
  return ['openings', (context) => readOpeningList(lines, context)];
}

function readText(source: Uint8Array | string, context: ReadContext): ReadFormat {
  const text =
    typeof source === 'string' ? source : decoderFor(context, source, charsetOfFile)(source);
  const [format, read] = detectText(text.replace(/^\ufeff+/, ''));
  read(context);
  return format;
}

type Reader = (context: ReadContext) => ReadFormat;

/** The readings to try, likeliest first. Only the two formats without a signature need a second. */
function readersFor(source: Uint8Array | string, name: string): Reader[] {
  const text: Reader = (context) => readText(source, context);
  if (typeof source === 'string') return [text];
  const lib: Reader = (context) => (readLib(source, context), 'lib');
  const pos: Reader = (context) => (readPos(source, context), 'pos');
  const oldLib: Reader = (context) => {
    // Any bytes can be read as nodes, so they count as a lib file only if every move is possible.
    const trial = new ReadContext({}, () => undefined);
    readLib(source, trial);
    return trial.warnings.length === 0 ? lib(context) : refuse('unknown-format');
  };
  if (hasLibHeader(source)) return [lib];
  if (mayBeOldLib(source) && /\.lib$/i.test(name)) return [lib];
  if (isSurelyPos(source)) return [pos];
  if (ZIP_SIGNATURE.every((byte, index) => source[index] === byte)) return [() => refuse('zip')];
  return [text, ...(hasPosLength(source) ? [pos] : []), ...(mayBeOldLib(source) ? [oldLib] : [])];
}

/** Like `readRecords`, but hands over each game as it is read, so that none need be kept. */
export function scanRecords(
  source: Uint8Array | string,
  options: ReadOptions,
  onGame: (game: GameTree) => void,
): Outcome<FileNotes> {
  if (source.length > MAX_FILE_BYTES) return failure({ code: 'too-large' });
  let firstFailure: Outcome<FileNotes> | undefined;
  for (const read of readersFor(source, options.name ?? '')) {
    const context = new ReadContext(options, onGame);
    const outcome = attempt((): FileNotes => {
      const format = read(context);
      if (context.games === 0) refuse('no-games');
      const { guesses, warnings, moreWarnings } = context;
      return { format, guesses, warnings, moreWarnings };
    });
    if (outcome.ok || context.games > 0) return outcome;
    firstFailure ??= outcome;
  }
  return firstFailure ?? failure({ code: 'unknown-format' });
}

/** Reads a file in any of the formats, which it tells apart by their content. */
export function readRecords(
  source: Uint8Array | string,
  options: ReadOptions = {},
): Outcome<RecordFile> {
  const games: GameTree[] = [];
  const outcome = scanRecords(source, { detect: detectCharset, ...options }, (game) => {
    games.push(games.length > 0 && source.length > LARGE_FILE_BYTES ? lazyGame(game) : game);
  });
  return outcome.ok ? success({ ...outcome.value, games }) : outcome;
}
