import { positionAlong } from '../../../lib/records/positions.ts';
import { transformTree } from '../../../lib/records/transform.ts';
import { addChild, mainPath, newNode, notesOf } from '../../../lib/records/tree.ts';
import type { GameTree, TreeNode } from '../../../lib/records/tree.ts';
import type { Move, Position } from '../../../lib/rules/position.ts';
import type { Rule } from '../../../lib/rules/rule.ts';
import type { Symmetry } from '../../../lib/rules/symmetry.ts';

/**
 * A tree of variations and the place in it that is shown. A library may have a million nodes, so
 * they are changed in place, and `path` is replaced each time to tell the screen.
 */
export class Study {
  game: GameTree;
  /** From the root to the node that is shown. */
  path: readonly TreeNode[];
  /** It stays the same object through edits that leave the board as it is. */
  position: Position;
  #removed = $state.raw<{ path: readonly TreeNode[]; index: number }>();
  readonly #onEdit: () => void;

  constructor(game: GameTree, onEdit: () => void) {
    this.game = $state.raw(game);
    this.path = $state.raw([game.root]);
    this.position = $state.raw(positionAlong(game.size, [game.root]));
    this.#onEdit = onEdit;
  }

  get node(): TreeNode {
    return this.path[this.path.length - 1];
  }

  /** The path, and the main line from its end on. */
  get line(): TreeNode[] {
    return [...this.path.slice(0, -1), ...mainPath(this.node)];
  }

  get isInVariation(): boolean {
    return this.path.some((node, depth) => depth > 0 && this.path[depth - 1].children[0] !== node);
  }

  get canRestore(): boolean {
    return this.#removed !== undefined;
  }

  show(path: readonly TreeNode[]): void {
    this.path = path;
    this.position = positionAlong(this.game.size, path);
  }

  jump(moves: number): void {
    this.show(this.line.slice(0, Math.max(1, this.path.length + moves)));
  }

  /** Follows the variation with this move, and adds it if there is none. */
  play(move: Move): void {
    const { toMove } = this.position;
    const known = this.node.children.find(
      (child) => child.move === move && child.colour === toMove,
    );
    this.show([...this.path, known ?? addChild(this.node, newNode(move, toMove))]);
    if (!known) this.#edited();
  }

  /** Takes away the move that is shown, with all that follows it. */
  remove(): void {
    const path = this.path;
    const parent = path.at(-2);
    if (!parent) return;
    const index = parent.children.indexOf(this.node);
    parent.children.splice(index, 1);
    this.show(path.slice(0, -1));
    this.#edited();
    this.#removed = { path, index };
  }

  /** Undoes `remove`, until another move is added or the board is turned. */
  restore(): void {
    if (!this.#removed) return;
    const { path, index } = this.#removed;
    path[path.length - 2].children.splice(index, 0, path[path.length - 1]);
    this.show(path);
    this.#edited();
  }

  makeMainLine(): void {
    for (const [depth, node] of this.path.slice(1).entries()) {
      const parent = this.path[depth];
      parent.children = [node, ...parent.children.filter((child) => child !== node)];
    }
    this.#edited();
  }

  setComment(comment: string): void {
    notesOf(this.node).comment = comment;
    this.#edited();
  }

  setTitle(title: string): void {
    this.game = { ...this.game, info: { ...this.game.info, title } };
    this.#edited();
  }

  setRule(rule: Rule): void {
    this.game = { ...this.game, rule, ruleIsGuess: false };
    this.#edited();
  }

  transform(symmetry: Symmetry): void {
    transformTree(this.game, symmetry);
    this.show(this.path);
    this.#edited();
  }

  #edited(): void {
    this.path = [...this.path];
    this.#removed = undefined;
    this.#onEdit();
  }
}
