import { failure, success } from '../base/result.ts';
import { charsetOfText } from './charset.ts';
import { readOpeningList } from './formats/opening-list.ts';
import { isPsq, isRec, readPsq, readRec } from './formats/piskvork.ts';
import { hasPosLength, isSurelyPos, readPos } from './formats/pos.ts';
import { isRif, readRif } from './formats/rif.ts';
import { isSav, readSav } from './formats/sav.ts';
import { textLines, type TextLine } from './formats/text-lines.ts';
import { Intake, type Guesses, type ReadOptions } from './intake.ts';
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

type Detected = readonly [ReadFormat, (intake: Intake) => void];

const SAMPLE_LENGTH = 4096;
const ZIP_SIGNATURE = [0x50, 0x4b, 3, 4];

/** Text has no control characters but its line ends, tabs and the like. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH).replace(/\0+$/, '');
  return /\p{Cc}/u.test(
    sample.replace(/\s/g, '').replaceAll('\u001a', '').replaceAll('\u0085', ''),
  );
}

/** A title may be a number or two, so the lines of numbers must outweigh the lines of moves. */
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
  if (!isOtherwise && isSgf(text)) return ['sgf', (intake) => readSgf(text, intake)];
  if (isRif(text)) return ['rif', (intake) => readRif(text, intake)];
  if (isBinary(text) || /^<[?!a-z]/i.test(firstLine)) refuse('unknown-format');
  const items = jsonLines(text);
  if (items) return ['moves', (intake) => readMoveList(items, intake, true)];

  const lines = textLines(text);
  if (isPsq(lines)) return ['psq', (intake) => readPsq(lines, intake)];
  if (isPlayOk(lines)) return ['playok', (intake) => readPlayOk(lines, intake)];
  if (isSav(lines)) return ['sav', (intake) => readSav(lines, intake)];
  if (!isNumeric(lines)) return ['moves', (intake) => readMoveList(lines, intake)];
  if (isRec(lines)) return ['rec', (intake) => readRec(lines, intake)];
  return ['openings', (intake) => readOpeningList(lines, intake)];
}

function readText(source: Uint8Array | string, intake: Intake): ReadFormat {
  const text =
    typeof source === 'string' ? source : intake.decoderFor(charsetOfText(source)).decode(source);
  const [format, read] = detectText(text.replace(/^\ufeff+/, ''));
  read(intake);
  return format;
}

type Reader = (intake: Intake) => ReadFormat;

/** The readings to try, likeliest first. Only the two formats without a signature need a second. */
function readersFor(source: Uint8Array | string, name: string): Reader[] {
  const text: Reader = (intake) => readText(source, intake);
  if (typeof source === 'string') return [text];
  const lib: Reader = (intake) => (readLib(source, intake), 'lib');
  const pos: Reader = (intake) => (readPos(source, intake), 'pos');
  const oldLib: Reader = (intake) => {
    // Any bytes can be read as nodes. Those of a real library make sense.
    const trial = new Intake({}, () => undefined);
    readLib(source, trial);
    return trial.warnings.length === 0 ? lib(intake) : refuse('unknown-format');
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
    const intake = new Intake(options, onGame);
    const outcome = attempt((): FileNotes => {
      const format = read(intake);
      if (intake.games === 0) refuse('no-games');
      const { guesses, warnings, moreWarnings } = intake;
      return { format, guesses, warnings, moreWarnings };
    });
    if (outcome.ok || intake.games > 0) return outcome;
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
  const outcome = scanRecords(source, options, (game) => games.push(game));
  return outcome.ok ? success({ ...outcome.value, games }) : outcome;
}
