import { MAX_SIZE } from '../../rules/position.ts';
import { readHeading, type TextLine } from '../formats/text-lines.ts';
import { movesIn } from '../lists/tokens.ts';
import { refuse } from '../problems.ts';
import type { ReadContext } from '../read-context.ts';
import { ruleNamedBy } from '../rule-names.ts';
import { moverIn } from '../sides.ts';
import { firstColumnIn, isFrame, rowOf, stonesOn, type Row } from './diagram-rows.ts';
import { addFromFields } from './from-fields.ts';
import { SOLUTION, tokensOf } from './fields.ts';

// Boards drawn in text, each with the lines of words that belong to it.

interface Board {
  readonly rows: Row[];
  readonly words: TextLine[];
  firstColumn?: number;
  /** Whether its columns are lettered as on a Go board. */
  skipsI?: boolean;
  solution?: string;
}

const ROWS_TO_TELL = 4;
/** A key that gives the signs the other way round: `O = black`, or `White: X`. */
const REVERSED =
  /(?<![a-z])(?:o ?(?:[=:]|is) ?(?:black|[黑黒])|x ?(?:[=:]|is) ?(?:white|白)|(?:black|[黑黒][方棋]?) ?(?:[=:(]|is) ?o\b|(?:white|白[方棋]?) ?(?:[=:(]|is) ?x\b)/i;

export function isDiagram(sample: readonly TextLine[]): boolean {
  let inARow = 0;
  return sample.some((line) => (inARow = rowOf(line) ? inARow + 1 : 0) === ROWS_TO_TELL);
}

/** On a board of dots, a line of dashes and crosses is a frame and not an empty row. */
function rowsIn(lines: readonly TextLine[]): (Row | undefined)[] {
  const rows = lines.map(rowOf);
  const isDotted = rows.some((row) => row?.signs.some((sign) => '.·・'.includes(sign)));
  return rows.map((row) =>
    row && isDotted && isFrame(row.source) && !row.source.numbers ? undefined : row,
  );
}

/** Words belong to the board below them, unless the file starts with a board and ends with words. */
function boardsIn(lines: readonly TextLine[]): Board[] {
  const boards: Board[] = [];
  let next: Board = { rows: [], words: [] };
  let current: Board | undefined;
  for (const [index, row] of rowsIn(lines).entries()) {
    const [line, last] = [lines[index], boards.at(-1)];
    const firstColumn = firstColumnIn(line);
    const solution = SOLUTION.exec(line.plain)?.[1];
    if (row) {
      const isFull = current?.rows.length === row.signs.length;
      if (!current || isFull) [current, next] = [next, { rows: [], words: [] }];
      if (current.rows.push(row) === 1) boards.push(current);
      continue;
    }
    if (isFrame(line)) continue;
    if (firstColumn !== undefined) {
      const lettered = current && current.firstColumn === undefined ? current : next;
      [lettered.firstColumn, lettered.skipsI] = [firstColumn, /h\W*j/i.test(line.plain)];
    } else if (solution && last) last.solution = solution;
    else next.words.push(line);
    current = undefined;
  }
  const texts = [...boards, next].map(({ words }) => words);
  if (texts[0].length === 0 && next.words.length > 0)
    return boards.map((board, index) => ({ ...board, words: texts[index + 1] }));
  boards.at(-1)?.words.push(...next.words.slice(0, 1000));
  return boards;
}

/** Each row's number, from 0. Labels that count from 0 are a program's indices, and name no point. */
function rowNumbers(rows: readonly Row[]): number[] {
  const [first, second] = rows.map(({ label }) => label);
  const step = first !== undefined && second === first + 1 ? 1 : -1;
  for (const [index, { label, signs, source }] of rows.entries()) {
    const expected = first === undefined ? undefined : first + step * index;
    if (label !== expected || signs.length !== rows[0].signs.length)
      refuse('bad-diagram', { line: source.line });
  }
  const isNamed = rows.every(({ label }) => label);
  return rows.map(({ label = 0 }, index) => (isNamed ? label : rows.length - index) - 1);
}

function withoutGap(moves: string = ''): string {
  return moves.replace(/[j-w](?=\d)/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) - 1));
}

function addBoard(
  { rows, words, firstColumn, skipsI, solution }: Board,
  context: ReadContext,
): void {
  const place = { line: rows[0].source.line };
  const numbers = rowNumbers(rows);
  const isWhole = rows.length === rows[0].signs.length && numbers.includes(0) && !firstColumn;
  const hasCoordinates = firstColumn !== undefined && rows.every(({ label }) => label);
  const reach = Math.max(...numbers, (firstColumn ?? 0) + rows[0].signs.length - 1);
  if ((!isWhole && !hasCoordinates) || reach >= MAX_SIZE) refuse('bad-diagram', place);
  if (!isWhole) context.warn('part-of-board', place);

  for (const { line, plain } of words) {
    const moves = movesIn(tokensOf(plain));
    if (moves.length > 1) context.warn('title', { line }, moves[0]);
  }
  const { title = '' } = readHeading(words, context);
  const drawn = stonesOn(rows, numbers, firstColumn);
  const isReversed = REVERSED.test(title.normalize('NFKC'));
  const stones = isReversed
    ? { blackStones: drawn.whiteStones, whiteStones: drawn.blackStones }
    : drawn;
  const sign = moverIn(title)?.toLowerCase();
  const side =
    isReversed && (sign === 'x' || sign === 'o') ? { x: 'white', o: 'black' }[sign] : sign;
  const likelyRule = ruleNamedBy(title) === 'renju' ? 'renju' : undefined;
  const [size, goal] = [isWhole ? String(rows.length) : undefined, /vc[ft]/i.exec(title)?.[0]];
  addFromFields(
    {
      ...stones,
      side,
      size,
      title,
      goal,
      likelyRule,
      solution: skipsI ? withoutGap(solution) : solution,
    },
    place,
    context,
  );
}

export function readDiagrams(lines: readonly TextLine[], context: ReadContext): void {
  const boards = boardsIn(lines);
  for (const [index, board] of boards.entries()) {
    // A line of dashes or stars between two problems is no board.
    const isRuled = board.rows.length === 1 && /^([-*#_])\1+$/.test(board.rows[0].source.plain);
    if (isRuled) boards[index + 1]?.words.unshift(...board.words.slice(0, 1000));
    else addBoard(board, context);
    context.progress(index / boards.length);
  }
}
