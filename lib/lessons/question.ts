import { positionAlong } from '../records/positions.ts';
import { START_PROPERTY } from '../records/renlib/layout.ts';
import { mainPath, walk, type GameTree, type TreeNode } from '../records/tree.ts';
import type { Point } from '../rules/point.ts';
import { opponentOf, type Colour } from '../rules/position.ts';
import type { Exercise, Try } from './exercise.ts';

/** A chapter of a study, as an exercise that its author's moves and comments decide. */
export interface Question extends Exercise {
  /** The node of the position that is set. Its comment is the task. */
  readonly start: TreeNode;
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
 * It leads to the position that the author marked. Without one it is the main line's first that is
 * followed by a choice or a praised move, or has stones and is set up or annotated. Otherwise it is
 * the last.
 */
export function questionPath({ root }: GameTree): TreeNode[] {
  const line = mainPath(root);
  const firstStone = line.findIndex(
    ({ move, notes }) => move ?? notes?.setUp?.black[0] ?? notes?.setUp?.white[0],
  );
  const isAnnotated = ({ notes = {} }: TreeNode): boolean =>
    Boolean(notes.setUp ?? notes.comment ?? notes.labels ?? notes.marks ?? notes.arrows);
  // A comment on the empty board introduces the game, and asks nothing.
  const found = line.findIndex(
    (node, depth) =>
      node.children.length > 1 ||
      node.children.some(isPraised) ||
      (depth >= firstStone && isAnnotated(node)),
  );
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

/** The stone and its line, for as long as the sides take turns. */
function lineFrom(stone: Stone, colour: Colour, isRight: boolean): Stone[] {
  const line = [stone];
  for (let side = opponentOf(colour); ; side = opponentOf(side)) {
    const stones = stonesAfter(line[line.length - 1], side);
    // An error that went unpunished in the game is shown with the punishment.
    const better = isRight || side === colour ? undefined : stones.find((each) => !isBlamed(each));
    const next = better ?? stones.at(0);
    if (!next) return line;
    line.push(next);
  }
}

/** One to a line. */
export function commentsOn(nodes: readonly TreeNode[]): string | undefined {
  return nodes.flatMap(({ notes }) => notes?.comment?.trim() || []).join('\n') || undefined;
}

/** The first move that is not blamed is right, and so is every one that is praised. */
function triesAfter(from: TreeNode, colour: Colour): Try[] {
  const stones = stonesAfter(from, colour);
  const main = stones.find((stone) => !isBlamed(stone));
  return stones.map((stone) => {
    const isRight = stone === main || isPraised(stone);
    const [reply] = stonesAfter(stone, opponentOf(colour));
    const next = isRight && reply ? triesAfter(reply, colour) : [];
    // While there is more to find, nothing is told of what lies beyond the reply.
    const nodes = hasAnswer({ tries: next }) ? [stone, reply] : lineFrom(stone, colour, isRight);
    const line = nodes.slice(1).map(({ move }) => move);
    return { move: stone.move, isRight, comment: commentsOn([stone]), line, next, nodes };
  });
}

export function questionOf(game: GameTree): Question {
  const { size, rule, info } = game;
  const path = questionPath(game);
  const [start, position] = [path[path.length - 1], positionAlong(size, path)];
  const tries = triesAfter(start, position.toMove);
  return { rule, position, start, tries, otherwise: info.otherwise };
}

export function hasAnswer({ tries }: Pick<Exercise, 'tries'>): boolean {
  return tries.some(({ isRight }) => isRight);
}

/** The first right try, and then each that the pupil must find after it. */
export function answerTo({ tries }: Pick<Exercise, 'tries'>): Try[] {
  const right = tries.find(({ isRight }) => isRight);
  return right ? [right, ...answerTo({ tries: right.next ?? [] })] : [];
}
