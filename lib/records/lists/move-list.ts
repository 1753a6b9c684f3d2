import { isOnBoard } from '../../rules/point.ts';
import { DEFAULT_SIZE, MAX_SIZE, type Move } from '../../rules/position.ts';
import { indexOfPoint } from '../grid.ts';
import { textLine, type TextLine } from '../formats/text-lines.ts';
import type { ReadContext } from '../read-context.ts';
import { MAX_GAMES } from '../limits.ts';
import { setUpOf } from '../positions.ts';
import { refuse } from '../problems.ts';
import { addComment, lineOf, mainPath, notesOf, type TreeNode } from '../tree.ts';
import { checkSequence } from './check-sequence.ts';
import { groupLines, type ListedGame } from './group-lines.ts';
import { readListLine } from './list-line.ts';

const USUAL_SIZES = [DEFAULT_SIZE, 20, MAX_SIZE];

/** The smallest usual board that holds every move. A move that fits no board is ignored. */
export function sizeFor(moves: Iterable<Move>): number {
  let fitting = 0;
  for (const move of moves) {
    if (indexOfPoint(move, USUAL_SIZES[fitting]) >= 0 || indexOfPoint(move) < 0) continue;
    fitting = USUAL_SIZES.findIndex((size) => indexOfPoint(move, size) >= 0);
  }
  return USUAL_SIZES[fitting];
}

/** A JSON array of strings, one game in each. */
export function jsonLines(text: string): TextLine[] | undefined {
  if (!/^\s*\[\s*"/.test(text)) return undefined;
  try {
    const items: unknown[] = JSON.parse(text);
    if (items.length > MAX_GAMES || items.some((item) => typeof item !== 'string'))
      return undefined;
    return items.map((item, index) => textLine(String(item).replace(/\s/g, ' '), index + 1));
  } catch {
    // Typed by hand, with a comma too many. The lines still read as moves.
    return undefined;
  }
}

function* pointsIn(games: readonly ListedGame[]): Iterable<Move> {
  for (const { moves, setUp } of games) yield* setUp ? setUp.stones.keys() : moves;
}

/** Separate games nearly always share a point. Lines that share none may be one wrapped game. */
function mayBeOneGame(games: readonly ListedGame[]): boolean {
  if (games.length < 2 || games.slice(1).some((game) => game.titles.length > 0)) return false;
  if (games.length > MAX_SIZE ** 2 || games.some((game) => game.hasEnded)) return false;
  const points = [...pointsIn(games)];
  return new Set(points).size === points.length;
}

function treeOf({ moves, comments, setUp, line }: ListedGame, size: number): TreeNode {
  const root = lineOf(moves);
  const outside = [...(setUp?.stones.keys() ?? [])].find((point) => !isOnBoard(point, size));
  if (outside) refuse('unexpected', { line }, outside);
  if (setUp) notesOf(root).setUp = setUpOf(setUp);
  const path = comments.length > 0 ? mainPath(root) : [];
  for (const [after, comment] of comments) addComment(path[after], comment);
  return root;
}

export function readMoveList(
  lines: readonly TextLine[],
  context: ReadContext,
  isJson: boolean = false,
): void {
  const listLines = lines.map((line) => readListLine(line, context));
  const isOnePerLine = isJson || context.options.gamePerLine === true;
  const listed = groupLines(listLines, isOnePerLine);
  const isGame = ({ moves, setUp }: ListedGame): boolean => moves.length > 0 || !!setUp;
  const games = listed.filter(isGame);
  if (games.length === 0) {
    const title = context.warnings.find(({ code }) => code === 'title');
    const text = lines.find(({ line }) => line === title?.line)?.text;
    if (text) refuse('no-moves', { line: title?.line }, text);
    refuse('unknown-format');
  }
  for (const { titles, info, line } of listed.filter((game) => !isGame(game))) {
    // Details below the last game's moves are its own.
    Object.assign(games[games.length - 1].info, { ...info, ...games[games.length - 1].info });
    if (titles.length > 0) context.warn('left-out', { line }, titles.join(' '));
  }
  if (!isOnePerLine && mayBeOneGame(games)) context.warn('game-per-line');

  const extent = context.guessExtent(sizeFor(pointsIn(games)));
  for (const [index, game] of games.entries()) {
    const { info, titles, tokens } = game;
    if (titles.length > 0) info.title = titles.join(' ');
    checkSequence(tokens, context);
    context.add({ extent, rule: { likely: 'freestyle' }, info, root: treeOf(game, extent.width) });
    context.progress(index / games.length);
  }
}
