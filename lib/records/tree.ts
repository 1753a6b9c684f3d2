import type { Point } from '../rules/point.ts';
import { opponentOf, type Colour, type Move } from '../rules/position.ts';
import type { Rule } from '../rules/rule.ts';

export interface SetUp {
  black: Point[];
  white: Point[];
  /** Stones to take off the board. */
  empty: Point[];
  toMove?: Colour;
}

export const SHAPES = ['circle', 'square', 'triangle', 'cross'] as const;
export type MarkShape = (typeof SHAPES)[number];

/** What an annotator thinks of a move. */
export const SIGNS = ['!!', '!', '!?', '?!', '?', '??'] as const;
export type Sign = (typeof SIGNS)[number];

/** Whatever a node holds besides its move. Most nodes have none. */
export interface Notes {
  title?: string;
  comment?: string;
  labels?: { point: Point; text: string }[];
  marks?: { point: Point; shape: MarkShape }[];
  arrows?: { from: Point; to: Point }[];
  sign?: Sign;
  /** Applied before the node's move. */
  setUp?: SetUp;
  timeMs?: number;
  /** SGF properties that mean nothing to Wuzi, kept so that they can be written again. */
  other?: Record<string, string[]>;
}

/** The root has no move. The first child continues the main line. */
export interface TreeNode {
  move: Move | undefined;
  colour: Colour | undefined;
  notes: Notes | undefined;
  children: TreeNode[];
}

export const TEXT_FIELDS = [
  ...['title', 'black', 'white', 'blackRank', 'whiteRank'],
  ...['event', 'round', 'date', 'place', 'opening', 'ending', 'goal'],
  ...['study', 'otherwise', 'audience'],
] as const;

export type Winner = Colour | 'draw';

/**
 * `opening` is the opening rule, and `ending` how the game ended, both in the record's words.
 * Only a problem has a `goal`. A chapter has the name of its `study`, and `otherwise` is its comment
 * on a pupil's move that it does not hold. One that was handed out has the `audience` `pupil`.
 */
export type GameInfo = { [Field in (typeof TEXT_FIELDS)[number]]?: string } & { winner?: Winner };

/** One game, problem or book of variations, whatever format it came from. */
export interface GameTree {
  size: number;
  rule: Rule;
  /** Most formats do not state the rule. */
  ruleIsGuess?: boolean;
  info: GameInfo;
  root: TreeNode;
}

/** The same without its empty fields. */
export function filledIn(info: GameInfo): GameInfo {
  return Object.fromEntries(Object.entries(info).filter(([, value]) => value));
}

export function newNode(move?: Move, colour?: Colour): TreeNode {
  return { move, colour, notes: undefined, children: [] };
}

export function notesOf(node: TreeNode): Notes {
  return (node.notes ??= {});
}

export function addComment(node: TreeNode, text: string): void {
  if (text === '') return;
  const notes = notesOf(node);
  notes.comment = notes.comment ? `${notes.comment}\n${text}` : text;
}

/** Up to this many children are copied, because `push` reserves room that trebles a tree's size. */
const FEW_CHILDREN = 8;

export function addChild(parent: TreeNode, child: TreeNode): TreeNode {
  if (parent.children.length === 0) parent.children = [child];
  else if (parent.children.length < FEW_CHILDREN) parent.children = parent.children.concat(child);
  else parent.children.push(child);
  return child;
}

/** More than any board has points. Only nodes without a move can make more children than this. */
const MOST_CHILDREN_SEARCHED = 500;

/** The child that plays this move. The search is bounded, so that merging takes linear time. */
export function childWith({ children }: TreeNode, move: Move | undefined): TreeNode | undefined {
  const end = move ? Math.min(children.length, MOST_CHILDREN_SEARCHED) : 0;
  for (let index = 0; index < end; index++)
    if (children[index].move === move) return children[index];
  return undefined;
}

/** A root and one line of moves, with the colours alternating. */
export function lineOf(moves: readonly Move[], first: Colour = 'black'): TreeNode {
  const root = newNode();
  let node = root;
  for (const move of moves)
    node = addChild(node, newNode(move, node.colour ? opponentOf(node.colour) : first));
  return root;
}

/** The node and its first descendants. */
export function mainPath(from: TreeNode): TreeNode[] {
  const path = [from];
  for (let node = from.children.at(0); node; node = node.children.at(0)) path.push(node);
  return path;
}

interface Visitor {
  /** Returning false passes over the node's children, and `leave` is then not called. */
  enter(node: TreeNode, parent: TreeNode | undefined, depth: number): unknown;
  leave?(node: TreeNode, parent: TreeNode | undefined): void;
}

/** Visits the nodes in pre-order. It keeps its own stack, so no tree is too deep for it. */
export function walk(root: TreeNode, visitor: Visitor): void {
  if (visitor.enter(root, undefined, 0) === false) return;
  const path = [root];
  const visited = [0];
  while (path.length > 0) {
    const depth = path.length - 1;
    const node = path[depth];
    if (visited[depth] === node.children.length) {
      path.pop();
      visited.pop();
      visitor.leave?.(node, path.at(-1));
      continue;
    }
    const child = node.children[visited[depth]++];
    if (visitor.enter(child, node, depth + 1) === false) continue;
    path.push(child);
    visited.push(0);
  }
}
