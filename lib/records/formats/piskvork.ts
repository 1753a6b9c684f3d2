import { placeFromTop } from '../../rules/point.ts';
import type { Move } from '../../rules/position.ts';
import { pointAsWritten, pointFromTop, type Extent } from '../grid.ts';
import type { ReadContext } from '../read-context.ts';
import { checkDepth, refuse } from '../problems.ts';
import { ruleNamedBy } from '../rule-names.ts';
import { lineOf, mainPath, type GameInfo, type GameTree, type TreeNode } from '../tree.ts';
import { textLine, titleOf, type TextLine } from './text-lines.ts';

// Piskvork's two formats. They list moves alike, psq from 1 and rec from 0.

const HEADER = /^"?piskvorky\s+(\d+)\s*[x×]\s*(\d+)(?:\s*[,;]\s*\d+\s*:\s*\d+\s*[,;]\s*(\d))?/i;
/** The Gomocup judge's last line: a result, and the tournament. Only a draw can be told from it. */
const JUDGE_LINE = /^([012]),\s*(\D.*)$/;
const REC_SIZE = 20;
const TIME_OUT = 15;
const NOT_RECORDED = -1;
const NO_NAME = '?';

const isMoveLine = ({ numbers }: TextLine): boolean => [2, 3].includes(numbers?.length ?? 0);

function splitMoves(lines: readonly TextLine[]): [moves: TextLine[], trailer: TextLine[]] {
  const end = lines.findIndex((line) => !isMoveLine(line));
  return end < 0 ? [[...lines], []] : [lines.slice(0, end), lines.slice(end)];
}

function readMoves(lines: readonly TextLine[], extent: Extent, origin: number): TreeNode {
  checkDepth(lines.length);
  const moves = lines.map(({ numbers: [x, y] = [] }): Move => {
    return pointFromTop(x - origin, y - origin, extent) ?? pointAsWritten(`${x},${y}`);
  });
  const root = lineOf(moves);
  for (const [index, node] of mainPath(root).slice(1).entries()) {
    const timeMs = lines[index].numbers?.[2] ?? 0;
    if (timeMs > 0) node.notes = { timeMs };
  }
  return root;
}

/** A name that would read as something else is written in single quotes. */
function needsQuotes(name: string): boolean {
  const { plain, numbers } = textLine(name, 0);
  return !!numbers || JUDGE_LINE.test(plain) || HEADER.test(plain) || /^['?]|^[\s,;]*$/.test(plain);
}

function readNames([black, white]: readonly (TextLine | undefined)[]): GameInfo {
  const info: GameInfo = {};
  for (const [field, line] of [['black', black] as const, ['white', white] as const]) {
    if (!line || line.text === NO_NAME) continue;
    const quoted = /^'(.*)'$/.exec(line.text)?.[1];
    info[field] = quoted !== undefined && needsQuotes(quoted) ? quoted : line.text;
  }
  return info;
}

/** What follows the moves and the names: an end code, and the judge's line. */
function readEnding(lines: readonly TextLine[], context: ReadContext): GameInfo {
  const info: GameInfo = {};
  for (const { line, text, plain, numbers } of lines) {
    const [, result, event] = JUDGE_LINE.exec(plain) ?? [];
    if (numbers?.length === 1) {
      if (numbers[0] === TIME_OUT) info.ending = 'Time';
    } else if (event && !numbers) {
      Object.assign(info, { event }, result === '0' && { winner: 'draw' });
    } else {
      context.warn('left-out', { line }, text);
    }
  }
  return info;
}

/** If more moves follow, the line that ended the list is a damaged move and not a player's name. */
function checkTrailer(trailer: readonly TextLine[]): void {
  if (trailer.some(isMoveLine)) refuse('unexpected', { line: trailer[0].line }, trailer[0].text);
}

export function isPsq(lines: readonly TextLine[]): boolean {
  return lines.some(({ plain }) => HEADER.test(plain));
}

function readPsqGame([header, ...body]: TextLine[], title: GameInfo, context: ReadContext): void {
  const [, width, height, firstPlayer] = HEADER.exec(header.plain) ?? [];
  const extent = context.statedExtent(Number(width), Number(height), { line: header.line });
  const [moves, trailer] = splitMoves(body);
  checkTrailer(trailer);
  const zero = moves.find(({ numbers }) => numbers?.slice(0, 2).includes(0));
  if (zero) context.warn('zero-based', { line: zero.line });

  const isName = (line?: TextLine): boolean => !!line && !line.numbers;
  const names = isName(trailer[0]) && isName(trailer[1]) ? trailer.splice(0, 2) : [];
  if (firstPlayer === '1') names.reverse();
  const info = { ...title, ...readNames(names), ...readEnding(trailer, context) };
  const rule = { likely: ruleNamedBy(info.event ?? '') ?? 'freestyle' };
  context.add({ extent, rule, info, root: readMoves(moves, extent, 1) });
}

export function readPsq(lines: readonly TextLine[], context: ReadContext): void {
  const starts = lines.flatMap(({ plain }, index) => (HEADER.test(plain) ? [index] : []));
  context.expectGames(starts.length);
  for (const [game, start] of starts.entries()) {
    const title = game === 0 ? titleOf(lines.slice(0, start)) : {};
    readPsqGame(lines.slice(start, starts[game + 1]), title, context);
  }
}

/** An opening list looks similar, but has longer lines or negative numbers. */
export function isRec(lines: readonly TextLine[]): boolean {
  const rows = lines.flatMap(({ numbers }) => (numbers && numbers.length > 1 ? [numbers] : []));
  const fits = rows.every((row) => row.length <= 3 && row[0] >= 0 && row[1] >= 0);
  return fits && rows.length > 0 && lines.findIndex(isMoveLine) >= 2;
}

export function readRec(lines: readonly TextLine[], context: ReadContext): void {
  const start = lines.findIndex(isMoveLine);
  const [moves, trailer] = splitMoves(lines.slice(start));
  checkTrailer(trailer);
  const info = {
    ...titleOf(lines.slice(0, start - 2)),
    ...readNames(lines.slice(start - 2, start)),
    ...readEnding(trailer, context),
  };
  const extent = context.guessExtent(REC_SIZE);
  context.add({ extent, rule: { likely: 'freestyle' }, info, root: readMoves(moves, extent, 0) });
}

function writeName(name: string = ''): string {
  const oneLine = name.replace(/[\s\p{C}]+/gu, ' ').trim();
  if (oneLine === '') return NO_NAME;
  return needsQuotes(oneLine) ? `'${oneLine}'` : oneLine;
}

/** The format has no pass, so the game stops where the sides cease to take turns with stones. */
export function writePsq({ size, info, root }: GameTree): string {
  const lines = [`Piskvorky ${size}x${size}, 0:0, 0`];
  const played = mainPath(root).filter(({ move }) => move);
  for (const [index, { move, colour, notes }] of played.entries()) {
    if (!move || move === 'pass' || (index > 0 && colour === played[index - 1].colour)) break;
    const { x, y } = placeFromTop(move, size);
    lines.push(`${x + 1},${y + 1},${notes?.timeMs ?? 0}`);
  }
  if (info.black || info.white) lines.push(writeName(info.black), writeName(info.white));
  return `${[...lines, NOT_RECORDED].join('\r\n')}\r\n`;
}
