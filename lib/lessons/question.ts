import { positionAlong } from '../records/positions.ts';
import { START_PROPERTY } from '../records/renlib/layout.ts';
import { mainPath, walk, type GameTree, type TreeNode } from '../records/tree.ts';
import type { Point } from '../rules/point.ts';
import { opponentOf, type Colour } from '../rules/position.ts';
import type { Exercise, Try } from './exercise.ts';

/** A chapter of a study, as an exercise that its author's moves and comments decide. */
export interface Question extends Exercise {
  /** From the root to the position that is set. */
  readonly path: readonly TreeNode[];
  readonly tries: readonly RecordedTry[];
}

export interface RecordedTry extends Try {
  /** Those of the move and of its line. */
  readonly nodes: readonly TreeNode[];
  readonly next?: readonly RecordedTry[];
}

type Stone = TreeNode & { readonly move: Point };

const isPraised = ({ notes }: TreeNode): boolean => notes?.sign === '!' || notes?.sign === '!!';
const isBlamed = ({ notes }: TreeNode): boolean => notes?.sign?.startsWith('?') ?? false;

function markedPath(root: TreeNode): TreeNode[] | undefined {
  const path: TreeNode[] = [];
  let found: TreeNode[] | undefined;
  walk(root, {
    enter(node, _, depth) {
      path[depth] = node;
      if (node.notes?.other?.[START_PROPERTY]) found ??= path.slice(0, depth + 1);
      return !found;
    },
  });
  return found;
}

/**
 * It leads to the position that the author marked. Without one it is the main line's first that has
 * stones and is set up, annotated, or followed by a choice or a praised move. Otherwise it is the last.
 */
export function questionPath({ root }: GameTree): TreeNode[] {
  const line = mainPath(root);
  const firstStone = line.findIndex(
    ({ move, notes }) => move ?? notes?.setUp?.black[0] ?? notes?.setUp?.white[0],
  );
  const isSet = ({ notes = {}, children }: TreeNode): boolean =>
    Boolean(notes.setUp ?? notes.comment ?? notes.labels ?? notes.marks ?? notes.arrows) ||
    children.length > 1 ||
    children.some(isPraised);
  const found = line.findIndex((node, depth) => depth >= firstStone && isSet(node));
  return markedPath(root) ?? (found < 0 ? line : line.slice(0, found + 1));
}

/** The stones that this side can play next, looking past nodes that only hold notes. */
function stonesAfter(from: TreeNode, colour: Colour): Stone[] {
  const stones: Stone[] = [];
  walk(from, {
    enter(node) {
      if (node === from) return true;
      if (node.notes?.setUp) return false;
      if (node.colour === colour && node.move !== 'pass') stones.push(node as Stone);
      return !node.move;
    },
  });
  return stones;
}

/** The stone and its main line, for as long as the sides take turns. */
function lineFrom(stone: Stone, colour: Colour): Stone[] {
  const line = [stone];
  for (let side = opponentOf(colour); ; side = opponentOf(side)) {
    const next = stonesAfter(line[line.length - 1], side).at(0);
    if (!next) return line;
    line.push(next);
  }
}

function commentsOn(nodes: readonly TreeNode[]): string | undefined {
  return nodes.flatMap(({ notes }) => notes?.comment?.trim() || []).join('\n') || undefined;
}

/** The first move that is not blamed is right, and so is every one that is praised. */
function triesAfter(from: TreeNode, colour: Colour): RecordedTry[] {
  const stones = stonesAfter(from, colour);
  const main = stones.find((stone) => !isBlamed(stone));
  return stones.map((stone) => {
    const isRight = stone === main || isPraised(stone);
    const [reply] = stonesAfter(stone, opponentOf(colour));
    const next = isRight && reply ? triesAfter(reply, colour) : [];
    // While there is more to find, nothing is told of what lies beyond the reply.
    const nodes = hasAnswer({ tries: next }) ? [stone, reply] : lineFrom(stone, colour);
    const line = nodes.slice(1).map(({ move }) => move);
    return { move: stone.move, isRight, comment: commentsOn(nodes), line, next, nodes };
  });
}

export function questionOf(game: GameTree): Question {
  const { size, rule, info } = game;
  const path = questionPath(game);
  const position = positionAlong(size, path);
  const tries = triesAfter(path[path.length - 1], position.toMove);
  return { rule, position, path, tries, otherwise: info.otherwise };
}

export function hasAnswer({ tries }: Pick<Exercise, 'tries'>): boolean {
  return tries.some(({ isRight }) => isRight);
}

/** The first right move and all that follows it, with the sides alternating. */
export function answerTo({ tries }: Pick<Exercise, 'tries'>): Point[] {
  const { move, line = [], next = [] } = tries.find(({ isRight }) => isRight) ?? {};
  return move ? [move, ...line, ...answerTo({ tries: next })] : [];
}
