import type { Point } from '../../rules/point.ts';
import type { Colour, Move, Position } from '../../rules/position.ts';
import { indexOfPoint } from '../grid.ts';
import { checkSequence } from '../lists/check-sequence.ts';
import { sizeFor } from '../lists/move-list.ts';
import { mentionsPoint, movesIn, winnerIn, type Token } from '../lists/tokens.ts';
import { setUpOf } from '../positions.ts';
import { checkDepth, refuse, type Place } from '../problems.ts';
import type { ReadContext } from '../read-context.ts';
import { addComment, filledIn, lineOf, notesOf, type GameInfo, type TreeNode } from '../tree.ts';
import { tokensOf, type Fields } from './fields.ts';
import { colourNamed, moverIn, winnerNamed } from '../sides.ts';

type Stone = readonly [Move, Colour];

const colourAt = (index: number): Colour => (index % 2 === 0 ? 'black' : 'white');

function onlyMoves(text: string | undefined, place: Place): Token[] {
  const tokens = tokensOf(text);
  const other = tokens.find(({ kind }) => kind === 'word');
  if (other) refuse('unexpected', place, other.text);
  if (text?.trim() && movesIn(tokens).length === 0) refuse('unexpected', place, text);
  checkDepth(tokens.length, place);
  return tokens;
}

function stonesOf(fields: Fields, place: Place): Stone[] {
  const [inTurn, black, white] = [fields.position, fields.blackStones, fields.whiteStones].map(
    (text) => {
      const tokens = onlyMoves(text, place);
      const stray = tokens.find((token) => token.kind === 'number' && token.isBare);
      return stray ? refuse('unexpected', place, stray.text) : movesIn(tokens);
    },
  );
  return [
    ...inTurn.map((move, index): Stone => [move, colourAt(index)]),
    ...black.map((point): Stone => [point, 'black']),
    ...white.map((point): Stone => [point, 'white']),
  ];
}

function infoOf(fields: Fields, place: Place): GameInfo {
  const { black, white, title, event, round, date, result = '' } = fields;
  const info = filledIn({ black, white, title, event, round, date });
  const player = result && (result === black ? 'black' : result === white && 'white');
  const winner = winnerIn(tokensOf(result)) ?? (player || winnerNamed(result));
  // Moves in place of a result mean that the cells of a row have slipped.
  if (!player && mentionsPoint(result)) refuse('unexpected', place, result);
  return { ...info, ...filledIn(winner ? { winner } : { ending: result }) };
}

/** Set-up notation is three fields in one, and moves with a solution or a goal are a problem's stones. */
function spelledOut(fields: Fields): Fields {
  const key = fields.position ? 'position' : 'moves';
  const [blackStones, whiteStones, side, ...more] = fields[key]?.split('/') ?? [];
  const isSetUp = more.length === 0 && colourNamed(side?.trim() ?? '');
  if (isSetUp) return { ...fields, [key]: '', blackStones, whiteStones, side: side.trim() };
  return (fields.solution || /^vc[ft]$/i.test(fields.goal ?? '')) && key === 'moves'
    ? { ...fields, moves: '', position: fields.moves }
    : fields;
}

/** Where neither its field nor the title names a side, it is the one whose turn it would be in a game. */
function sideToMove(
  { side, title = '' }: Fields,
  stones: readonly Stone[],
  onDoubt: () => void,
): Colour {
  const stated = colourNamed(side ?? '') ?? colourNamed(moverIn(side || title) ?? '');
  const lead = stones.reduce((sum, [, colour]) => sum + (colour === 'black' ? 1 : -1), 0);
  if (!stated && (side || lead < 0 || lead > 1)) onDoubt();
  return stated ?? (lead > 0 ? 'white' : 'black');
}

function placed(list: readonly Stone[], size: number, place: Place): Position['stones'] {
  const stones = new Map<Point, Colour>();
  for (const [point, colour] of list) {
    if (point === 'pass') continue;
    if (indexOfPoint(point, size) < 0 || stones.has(point)) refuse('bad-stone', place, point);
    stones.set(point, colour);
  }
  return stones;
}

/** Makes the game or problem. `finish` may add to its root, and is told the board's size. */
export function addFromFields(
  written: Fields,
  place: Place,
  context: ReadContext,
  finish?: (root: TreeNode, size: number) => void,
): void {
  const fields = spelledOut(written);
  const stones = stonesOf(fields, place);
  const tokens = onlyMoves(fields.moves, place);
  const moves = movesIn([...tokens, ...onlyMoves(fields.solution, place)]);
  const extent = fields.size
    ? context.extentNamed(fields.size, place)
    : context.guessExtent(sizeFor([...stones.map(([point]) => point), ...moves]));
  const size = Math.max(extent.width, extent.height);
  const info = { ...filledIn({ winner: winnerIn(tokens) }), ...infoOf(fields, place) };

  let root: TreeNode;
  if (stones.length > 0) {
    const toMove = sideToMove(fields, stones, () => context.warn('side-unknown', place));
    root = lineOf(moves, toMove);
    notesOf(root).setUp = setUpOf({ size, stones: placed(stones, size, place), toMove });
    info.goal = /^(vc[ft]|other)$/i.exec(fields.goal ?? '')?.[0].toLowerCase() ?? 'win';
  } else {
    root = lineOf(moves);
    checkSequence(tokens, context);
    const isOutOfTurn = fields.side && colourNamed(fields.side) !== colourAt(moves.length);
    if (isOutOfTurn) context.warn('out-of-step', place, fields.side);
  }
  addComment(root, fields.comment ?? '');
  for (const { kind, text } of tokens) if (kind === 'aside') addComment(root, text);
  finish?.(root, size);
  const stated = fields.rule ? context.ruleNamed(fields.rule, place) : undefined;
  context.add({
    extent,
    rule: stated ? { stated } : { likely: fields.likelyRule ?? 'freestyle' },
    info,
    root,
  });
}
