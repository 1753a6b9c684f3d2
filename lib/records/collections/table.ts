import Papa from 'papaparse';
import { textLine, type TextLine } from '../formats/text-lines.ts';
import { indexOfPoint } from '../grid.ts';
import { SHORT_LINE } from '../lists/group-lines.ts';
import { mentionsPoint, movesIn } from '../lists/tokens.ts';
import { refuse } from '../problems.ts';
import type { ReadContext } from '../read-context.ts';
import { settingsIn } from '../settings.ts';
import { colourNamed, winnerNamed } from '../sides.ts';
import { addFromFields } from './from-fields.ts';
import { fieldNamed, hasStones, isAnswer, tokensOf, withColouredStones } from './fields.ts';
import type { Field, Fields } from './fields.ts';

// Games in the rows of a spreadsheet, saved as CSV or pasted with tabs.

const DELIMITERS = ['\t', ',', ';', '|', '，'];
const STONE_FIELDS: readonly (Field | undefined)[] = ['moves', 'position', 'blackStones'];
/** The heading of a column that holds one move of each game. */
const MOVE_COLUMN = /^(move[ _]?)?\d{1,3}$/i;
const DATE = /^\d{1,4}[./年-]\d{1,2}[./月-]\d{1,4}/;
const SIZE = /^(\d\d) ?[x×] ?\1$/i;
const RULE_NAME = /^(renju|freestyle|standard|caro|[有无無]禁手?)$/i;

function forEachRow(
  text: string,
  delimiter: string,
  onRow: (cells: string[], line: number, isBroken: boolean) => void,
): void {
  let line = 1;
  Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text before the first row.
    fastMode: false,
    step({ data, errors }) {
      const cells = data.map((cell) => cell.trim());
      while (cells.at(-1) === '') cells.pop();
      if (cells.length > 0) onRow(cells, line, errors.length > 0);
      line += data.join('').split('\n').length;
    },
  });
}

function columnsOf(cells: readonly string[]): (Field | undefined)[] | undefined {
  const named = cells.map(fieldNamed);
  if (cells.length < 2 || !named.some(Boolean)) return undefined;
  const isSpread = cells.filter((cell) => MOVE_COLUMN.test(cell)).length > SHORT_LINE;
  const columns = named.map((field, at) =>
    isSpread && MOVE_COLUMN.test(cells[at]) ? 'moves' : field,
  );
  // A score sheet's header names the two colours too, and a row may hold one name of a field.
  const isFull =
    new Set(named.filter(Boolean)).size > 2 && cells.every((cell) => countMoves(cell) < 2);
  return isFull || columns.some((field) => STONE_FIELDS.includes(field)) ? columns : undefined;
}

/** What a column of an unknown name holds, if its cell tells. */
function fieldByValue(name: string, cell: string, hasColumnOfStones: boolean): Field | undefined {
  if (isAnswer(name, cell)) return 'solution';
  if (SIZE.test(cell)) return 'size';
  return !hasColumnOfStones && countMoves(cell) > SHORT_LINE ? 'moves' : undefined;
}

/** Other columns go into the comment. Cells beyond the last column continue it. */
function fieldsUnder(header: readonly string[], cells: readonly string[]): Fields {
  const columns = columnsOf(header) ?? [];
  const hasColumnOfStones = columns.some((field) => STONE_FIELDS.includes(field));
  const fields: Fields = {};
  for (const [index, cell] of cells.entries()) {
    const column = Math.min(index, header.length - 1);
    const known = columns[column] ?? fieldByValue(header[column], cell, hasColumnOfStones);
    const field = known ?? 'comment';
    const text = known ? cell : `${header[column]}: ${cell}`;
    if (cell) fields[field] = fields[field] ? `${fields[field]}\n${text}` : text;
  }
  return fields.moves ? fields : withColouredStones(fields);
}

/** The moves in a cell that holds nothing else. -1 if it has points among other words. */
function countMoves(cell: string): number {
  const tokens = tokensOf(cell);
  const moves = movesIn(tokens);
  if (!moves.some((move) => move === 'pass' || indexOfPoint(move) >= 0))
    return mentionsPoint(cell) ? -1 : 0;
  return tokens.some(({ kind }) => kind === 'word') ? -1 : moves.length;
}

function isResult(cell: string): boolean {
  const tokens = tokensOf(cell);
  // A colour alone may be somebody's name.
  return (
    (tokens.length === 1 && tokens[0].kind === 'result') ||
    (!colourNamed(cell) && winnerNamed(cell) !== undefined)
  );
}

/** A name may look like a point. It is none if the result parts it from the moves, or if it is an opening's. */
function withoutNames(cells: readonly string[], counts: number[]): number[] {
  const [result, game] = [cells.findIndex(isResult), counts.findIndex((count) => count > 1)];
  if (result < 0 || game < 0) return counts;
  const isName = (at: number): boolean =>
    at < result !== game < result || /^[DI]\d{1,2}$/.test(cells[at]);
  return counts.map((count, at) => (count <= 1 && isName(at) ? 0 : count));
}

/** Without a header each cell is told by its look. Undefined unless the row is surely a game. */
function fieldsByLook(cells: readonly string[]): Fields | undefined {
  const counts = withoutNames(cells, cells.map(countMoves));
  const [first, last] = [counts.findIndex(Boolean), counts.findLastIndex(Boolean)];
  const run = counts.slice(first, last + 1);
  const isGame = first === last ? run[0] > 1 : run.length > SHORT_LINE && run.every((n) => n === 1);
  if (!isGame) return undefined;
  const fields: Fields = { moves: cells.slice(first, last + 1).join(' ') };
  const names: string[] = [];
  for (const cell of cells.filter((each, at) => each && (at < first || at > last))) {
    if (isResult(cell)) fields.result = cell;
    else if (DATE.test(cell)) fields.date = cell;
    else if (SIZE.test(cell)) fields.size = cell;
    else if (RULE_NAME.test(cell)) fields.rule = cell;
    else if (/^\d+$/.test(cell)) fields.comment = [fields.comment, cell].join(' ').trim();
    else names.push(cell);
  }
  // One word after the moves is a remark, which a move list keeps.
  if (names.length === 0 || (names.length === 1 && first === 0)) return undefined;
  const [black, white] = names;
  return names.length === 2 ? { ...fields, black, white } : { ...fields, title: names.join(', ') };
}

function isTableWith(delimiter: string, sample: string): boolean {
  const rows: string[][] = [];
  forEachRow(sample, delimiter, (cells) => rows.push(cells));
  const header = rows.findIndex(columnsOf);
  if (header < 0) {
    const withMoves = rows.filter((cells) => cells.some((cell) => countMoves(cell) > 0));
    return 2 * withMoves.filter(fieldsByLook).length > withMoves.length;
  }
  // A score sheet has a move or two in each row, and is a move list.
  return rows.slice(header + 1).some((cells) => {
    const { moves, position, blackStones, whiteStones, black, side, solution } = fieldsUnder(
      rows[header],
      cells,
    );
    const count = (text?: string): number => movesIn(tokensOf(text)).length;
    const stones = count([position?.replaceAll('/', ' '), blackStones, whiteStones].join(' '));
    return (
      stones > (side || solution ? 1 : SHORT_LINE) || count(moves) > SHORT_LINE || (black && moves)
    );
  });
}

/** What parts the cells, if the lines are a table. */
export function delimiterOf(sample: readonly TextLine[]): string | undefined {
  const text = sample.map((line) => line.text).join('\n');
  return DELIMITERS.find((delimiter) => text.includes(delimiter) && isTableWith(delimiter, text));
}

export function readTable(text: string, delimiter: string, context: ReadContext): void {
  let header: string[] | undefined;
  const lineCount = text.split('\n').length;
  forEachRow(text, delimiter, (cells, line, isBroken) => {
    if (isBroken) refuse('bad-quotes', { line });
    // Markdown rules a line under the header.
    if (cells.every((cell) => /^[:-]*$/.test(cell))) return;
    if (columnsOf(cells)) return void (header = cells);
    const fields = header ? fieldsUnder(header, cells) : fieldsByLook(cells);
    context.progress(line / lineCount);
    if (fields && hasStones(fields)) return addFromFields(fields, { line }, context);
    const words = cells.join(delimiter);
    const { settings, isAll } = settingsIn(textLine(words, line).plain);
    context.heed(settings, { line });
    const isTitle = !header && context.games === 0 && movesIn(tokensOf(words)).length < 2;
    if (!isAll && !isTitle) context.warn('left-out', { line }, words);
  });
}
