import type { Colour, Move } from '../rules/position.ts';
import { indexOfPoint, POINTS } from './grid.ts';
import { addChild, newNode, walk, type GameTree, type Notes, type TreeNode } from './tree.ts';

/**
 * A game at four bytes a node, to keep many in memory or to send one to another thread.
 * It is never stored, so its layout may change.
 */
export interface PackedGame extends Omit<GameTree, 'root'> {
  /** In pre-order: each node's move, its colour, and the count of nodes in its subtree. */
  readonly nodes: Uint32Array;
  /** By the index of their node. */
  readonly notes: Map<number, Notes> | undefined;
}

export const PASS = POINTS.length;
export const NO_MOVE = PASS + 1;
const WHITE_BIT = 1 << 9;
const SIZE_SHIFT = 10;

/** An index into `POINTS`, or `PASS`, or `NO_MOVE`. */
export const moveCodeOf = (node: number): number => node & (WHITE_BIT - 1);
export const colourOfNode = (node: number): Colour => (node & WHITE_BIT ? 'white' : 'black');
export const subtreeSizeOf = (node: number): number => node >>> SIZE_SHIFT;

export function moveOfCode(code: number): Move | undefined {
  return code === PASS ? 'pass' : POINTS[code];
}

export function packGame({ size, rule, ruleIsGuess, info, root }: GameTree): PackedGame {
  const nodes: number[] = [];
  const open: number[] = [];
  let notes: PackedGame['notes'];
  walk(root, {
    enter({ move, colour, notes: own }) {
      if (own) (notes ??= new Map()).set(nodes.length, own);
      const code = move === undefined ? NO_MOVE : move === 'pass' ? PASS : indexOfPoint(move);
      open.push(nodes.length);
      nodes.push(code | (colour === 'white' ? WHITE_BIT : 0));
    },
    leave() {
      const index = open.pop() ?? 0;
      nodes[index] |= (nodes.length - index) << SIZE_SHIFT;
    },
  });
  return { size, rule, ruleIsGuess, info, nodes: new Uint32Array(nodes), notes };
}

export function unpackGame({ size, rule, ruleIsGuess, info, nodes, notes }: PackedGame): GameTree {
  const path: TreeNode[] = [];
  const ends: number[] = [];
  for (let index = 0; index < nodes.length; index++) {
    while (ends[ends.length - 1] <= index) {
      ends.pop();
      path.pop();
    }
    const move = moveOfCode(moveCodeOf(nodes[index]));
    const node = newNode(move, move && colourOfNode(nodes[index]));
    node.notes = notes?.get(index);
    if (index > 0) addChild(path[path.length - 1], node);
    path.push(node);
    ends.push(index + subtreeSizeOf(nodes[index]));
  }
  return { size, rule, ruleIsGuess, info, root: path[0] };
}

const stillPacked = new WeakMap<GameTree, PackedGame>();

/** All lazy games share these accessors, because a pair of closures would outweigh a short game. */
const LAZY_ROOT: PropertyDescriptor & ThisType<GameTree> = {
  enumerable: true,
  configurable: true,
  get() {
    return (this.root = unpackGame(stillPacked.get(this) as PackedGame).root);
  },
  set(value) {
    Object.defineProperty(this, 'root', { value, writable: true });
  },
};

/** A game that stays packed until its `root` is first used. */
export function lazyGame(game: GameTree): GameTree {
  const { size, rule, ruleIsGuess, info } = game;
  const lazy = Object.defineProperty(
    { size, rule, ruleIsGuess, info } as GameTree,
    'root',
    LAZY_ROOT,
  );
  stillPacked.set(lazy, packGame(game));
  return lazy;
}

/** Many games in little memory. The latest stays unpacked, which spares a file of one large tree the work. */
export class GameList implements Iterable<GameTree> {
  readonly #packed: PackedGame[] = [];
  #latest: GameTree | undefined;

  get length(): number {
    return this.#packed.length + (this.#latest ? 1 : 0);
  }

  add(game: GameTree): void {
    if (this.#latest) this.#packed.push(packGame(this.#latest));
    this.#latest = game;
  }

  *[Symbol.iterator](): Iterator<GameTree> {
    for (const game of this.#packed) yield unpackGame(game);
    if (this.#latest) yield this.#latest;
  }
}
