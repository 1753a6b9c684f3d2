import { failure, success, type Result } from '../base/result.ts';
import { MAX_SIZE, MIN_SIZE } from '../rules/position.ts';
import * as limits from './limits.ts';

/** Where in a file something is. Everything counts from 1. */
export interface Place {
  /** The name of a file within an archive. */
  readonly file?: string;
  readonly game?: number;
  readonly move?: number;
  readonly line?: number;
  readonly column?: number;
  readonly byte?: number;
}

const count = (value: number): string => value.toLocaleString('en');

/** Each sentence is given the text that caused it. */
export const ERROR_SENTENCES = {
  empty: (): string => 'The file is empty.',
  'too-large': (): string => `The file is larger than ${limits.MAX_FILE_MB} MB.`,
  'too-many-games': (): string => `The file holds more than ${count(limits.MAX_GAMES)} games.`,
  'too-many-nodes': (): string =>
    `The file holds more than ${count(limits.MAX_NODES)} nodes, marks and stones in a game, or ${count(limits.MAX_NODES_IN_FILE)} in all.`,
  'expands-too-far': (): string =>
    'The file’s rectangles of points, or its repeated names, are too many for a file of its size.',
  'too-deep': (): string => `A line is more than ${count(limits.MAX_DEPTH)} levels deep.`,
  'too-many-lines': (): string => `The file has more than ${count(limits.MAX_LINES)} lines.`,
  'line-too-long': (): string =>
    `The line is longer than ${count(limits.MAX_LINE_LENGTH)} characters.`,
  'text-too-long': (): string =>
    `A comment or a name is longer than ${count(limits.MAX_TEXT_LENGTH)} characters.`,
  'unknown-format': (): string =>
    'This is not a psq, SGF, lib or other record that Wuzi knows, nor a list of moves, a table of games or a drawn board.',
  'no-moves': (found: string): string =>
    `No moves were found: “${found}” has other words in it, so it reads as a title.`,
  backup: (): string => 'This is a backup: use Restore in the library.',
  workbook: (): string => 'This is an office document: save its table as CSV, or paste the rows.',
  'inner-archive': (): string =>
    'An archive within another, or a tar file, must be unpacked first.',
  'bad-archive': (): string =>
    'The archive is damaged, encrypted, or packed by a method other than deflate.',
  'archive-too-large': (): string =>
    `The archive expands to more than ${limits.MAX_ARCHIVE_MB} MB or ${count(limits.MAX_FILES_IN_ARCHIVE)} files.`,
  'bad-json': (found: string): string => `The JSON is damaged (${found}).`,
  'json-shape': (): string =>
    'This JSON is not a game or a problem in a form that Wuzi knows, such as {"moves": "h8 i9"}.',
  'json-too-large': (): string =>
    `The JSON holds more than ${count(limits.MAX_JSON_VALUES)} values, or nests more than ${limits.MAX_JSON_DEPTH} deep.`,
  'bad-quotes': (): string => 'A quotation mark in this row is not closed, or is out of place.',
  'bad-diagram': (): string =>
    'The drawn board has a row that is missing, misnumbered, of another length or with an unknown sign.',
  'bad-stone': (found: string): string => `The stone on ${found} is off the board, or given twice.`,
  'unknown-link': (): string =>
    'Wuzi reads only its own, gomocalc and renju-note links that hold moves, and downloads nothing.',
  'no-games': (): string => 'The file holds no games.',
  'bad-size': (found: string): string =>
    `The board must have from ${MIN_SIZE} to ${MAX_SIZE} lines, not “${found}”.`,
  'bad-charset': (found: string): string => `“${found}” is not a known character set.`,
  'cut-short': (): string => 'The file ends before what starts here is complete.',
  unexpected: (found: string): string => `“${found}” does not belong here.`,
  'bad-xml': (found: string): string => `The XML is damaged (${found}).`,
  ambiguous: (found: string): string =>
    `It is unclear whether “${found}” is a move or part of a title: put the title on its own line, or end it with a colon.`,
  'odd-count': (): string => 'An opening is pairs of numbers, and this one has an odd count.',
  'newer-version': (found: string): string => `Version ${found} is newer than Wuzi can read.`,
  'bad-link': (): string => 'The link is damaged or incomplete.',
  'link-too-long': (): string => 'The game is too large for a link: share it as a file.',
  'does-not-fit': (found: string): string => `This format is for 15×15, which has no ${found}.`,
  'cannot-set-up': (): string =>
    'This format holds only moves, and none of its games leads to this position: use SGF.',
};

export const WARNING_SENTENCES = {
  'off-board': (found: string): string => `${found} is off the board, so the line ends before it.`,
  occupied: (found: string): string =>
    `${found} already holds a stone, so the line ends before it.`,
  'bad-note': (found: string): string => `${found} is not on the board, and was left out.`,
  'zero-based': (): string =>
    'A point has a 0 in it, so the file may count from 0, though psq counts from 1.',
  'not-square': (found: string): string => `The ${found} board was widened to a square.`,
  title: (found: string): string => `The line was read as a title, so “${found}” is not a move.`,
  'not-moves': (found: string): string => `“${found}” is not a move, and was kept as a comment.`,
  aside: (found: string): string => `“${found}” was kept as a comment, and not played.`,
  'out-of-step': (found: string): string =>
    `“${found}” does not follow from the moves before it. They were read in order, with the colours alternating.`,
  'game-per-line': (): string =>
    'Each line was read as a game. If they are one game, join them or number the moves.',
  'wrong-count': (found: string): string => `The file promises ${found} moves, and has not.`,
  'left-out': (found: string): string => `“${found}” is not part of a game, and was left out.`,
  skipped: (): string => 'This part was left out.',
  undecodable: (found: string): string =>
    `Some bytes are not text in ${found}, and are shown as �. Another character set may fit.`,
  'unknown-rule': (found: string): string => `“${found}” is not a rule that Wuzi knows.`,
  'side-unknown': (): string =>
    'The side to move is not clear, so it was taken to be the one with fewer stones.',
  'part-of-board': (): string => 'Only part of a board is drawn. The rest was taken to be empty.',
  'numbered-points': (found: string): string =>
    `The lines were read as one game, with ${found} as the column and row from 0 at the top left.`,
  'counted-from-corner': (found: string): string =>
    `Numbers such as ${found} were read as the column and row from 0 at the top left.`,
  unclosed: (found: string): string => `“${found}” was read as text: a ] may be missing before it.`,
};

type RecordErrorCode = keyof typeof ERROR_SENTENCES;
export type RecordWarningCode = keyof typeof WARNING_SENTENCES;

interface Problem<Code> extends Place {
  readonly code: Code;
  readonly found?: string;
}

/** Why a record cannot be read or written. */
export type RecordError = Problem<RecordErrorCode>;
/** What was cut from a record that was read, or what may have been meant otherwise. */
export type RecordWarning = Problem<RecordWarningCode> & { readonly cause?: RecordError };

export type Outcome<Value> = Result<Value, RecordError>;

export const PLACE_PARTS = ['game', 'move', 'line', 'column', 'byte'] as const;

/** One sentence, after the place if there is one: `Game 2, move 21: …`. */
export function describeProblem(problem: RecordError | RecordWarning): string {
  const sentence = { ...ERROR_SENTENCES, ...WARNING_SENTENCES }[problem.code](problem.found ?? '');
  const place = PLACE_PARTS.filter((part) => problem[part] !== undefined)
    .map((part) => `${part} ${problem[part]}`)
    .join(', ');
  const placed = place ? `${place[0].toUpperCase()}${place.slice(1)}: ${sentence}` : sentence;
  return withFileAndCause(problem, placed, describeProblem);
}

export function withFileAndCause(
  problem: RecordError | RecordWarning,
  sentence: string,
  describe: (cause: RecordError) => string,
): string {
  const file = problem.file ? `${excerpt(problem.file.replace(/.*\//, ''))}: ` : '';
  return (
    file + sentence + ('cause' in problem && problem.cause ? ` ${describe(problem.cause)}` : '')
  );
}

const MAX_FOUND_LENGTH = 40;

/** A file's own text, made short and free of control characters, to go inside a message. */
export function excerpt(text: string): string {
  const short = text.length > MAX_FOUND_LENGTH ? `${text.slice(0, MAX_FOUND_LENGTH)}…` : text;
  return short.replace(/\p{C}/gu, ' ');
}

class Refused extends Error {
  readonly error: RecordError;

  constructor(error: RecordError) {
    super(describeProblem(error));
    this.error = error;
  }
}

/** Stops reading or writing, by throwing. `attempt` catches that and returns the error. */
export function refuse(code: RecordErrorCode, place: Place = {}, found?: string): never {
  throw new Refused({ code, ...place, ...(found !== undefined && { found: excerpt(found) }) });
}

export function refuseWith(error: RecordError): never {
  throw new Refused(error);
}

export const isRefusal = (thrown: unknown): boolean => thrown instanceof Refused;

/** Lets a reader refuse a line of play before it has built it. */
export function checkDepth(depth: number, place?: Place): void {
  if (depth > limits.MAX_DEPTH) refuse('too-deep', place);
}

export function attempt<Value>(work: () => Value): Outcome<Value> {
  try {
    return success(work());
  } catch (thrown) {
    if (thrown instanceof Refused) return failure(thrown.error);
    throw thrown;
  }
}
