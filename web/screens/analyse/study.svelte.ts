import { positionAlong } from '../../../lib/records/positions.ts';
import { transformTree } from '../../../lib/records/transform.ts';
import { filledIn, mainPath, newNode } from '../../../lib/records/tree.ts';
import type { GameInfo, GameTree, Notes, TreeNode } from '../../../lib/records/tree.ts';
import { findWin } from '../../../lib/rules/five.ts';
import { isFull, type Move, type Position } from '../../../lib/rules/position.ts';
import type { Rule } from '../../../lib/rules/rule.ts';
import { inverseOf, type Symmetry } from '../../../lib/rules/symmetry.ts';

/** A change that is made in place, to the nodes of a tree. */
interface Change {
  apply(): void;
  revert(): void;
}

type View = Pick<Study, 'chapters' | 'path'>;

interface EditKind {
  /** The field that was typed in. A run of typing in one field is undone as one. */
  readonly field?: string;
  readonly isMove?: boolean;
}

/** What one undo takes back, with what the board showed before it and after it. */
interface Edit extends EditKind {
  readonly changes: readonly Change[];
  readonly before: View;
  readonly after: View;
}

/** Without what is empty, as it would be read from a file. */
function tidied(notes: Notes): Notes | undefined {
  const filled = Object.entries(notes).filter(
    ([, value]) => value?.length !== 0 && value !== undefined,
  );
  return filled.length > 0 ? Object.fromEntries(filled) : undefined;
}

/**
 * Chapters, each a tree of variations, and the place in one of them that is shown. A library may
 * have a million nodes, so they are changed in place, and `path` is replaced to tell the screen.
 */
export class Study {
  /** Never empty. */
  chapters: readonly GameTree[];
  /** The chapter that is shown. */
  game: GameTree;
  /** From the root to the node that is shown. */
  path: readonly TreeNode[];
  /** It stays the same object through edits that leave the board as it is. */
  position: Position;
  #done = $state.raw<readonly Edit[]>([]);
  #undone = $state.raw<readonly Edit[]>([]);
  #typingIn: string | undefined;
  /** Those of the edit that is being made. */
  #changes: Change[] | undefined;
  readonly #onEdit: (isMove: boolean) => void;

  /** `onEdit` is told whether the edit did no more than play a move or take it back. */
  constructor(
    game: GameTree,
    onEdit: (isMove: boolean) => void,
    chapters: readonly GameTree[] = [game],
  ) {
    this.chapters = $state.raw(chapters);
    this.game = $state.raw(game);
    this.path = $state.raw([game.root]);
    this.position = $state.raw(positionAlong(game.size, [game.root]));
    this.#onEdit = onEdit;
  }

  /** The index of the chapter that is shown. */
  get at(): number {
    return this.chapters.indexOf(this.game);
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

  /** Whether the position that is shown has a five, or no empty point. */
  get isOver(): boolean {
    return isFull(this.position) || findWin(this.position, this.game.rule) !== undefined;
  }

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** The path may be in any chapter. */
  show(path: readonly TreeNode[]): void {
    this.#typingIn = undefined;
    this.game = this.chapters.find(({ root }) => root === path[0]) ?? this.game;
    this.path = path;
    this.position = positionAlong(this.game.size, path);
  }

  jump(moves: number): void {
    this.show(this.line.slice(0, Math.max(1, this.path.length + moves)));
  }

  /** Follows the variation with this move, and adds it if there is none and the game goes on. */
  play(move: Move): void {
    const { toMove } = this.position;
    const known = this.node.children.find(
      (child) => child.move === move && child.colour === toMove,
    );
    if (known) return this.show([...this.path, known]);
    if (this.isOver) return;
    const add = (): void =>
      this.show([...this.path, this.addChild(this.node, newNode(move, toMove))]);
    this.edit(add, { isMove: true });
  }

  addChild(parent: TreeNode, child: TreeNode): TreeNode {
    this.#set(parent, 'children', [...parent.children, child]);
    return child;
  }

  /** Takes away the move that is shown, with all that follows it. */
  remove(): void {
    const { path, node } = this;
    const parent = path.at(-2);
    if (!parent) return;
    this.edit(() => {
      this.#set(
        parent,
        'children',
        parent.children.filter((child) => child !== node),
      );
      this.show(path.slice(0, -1));
    });
  }

  makeMainLine(): void {
    const { path } = this;
    this.edit(() => {
      for (const [above, node] of path.slice(1).entries()) {
        const others = path[above].children.filter((child) => child !== node);
        this.#set(path[above], 'children', [node, ...others]);
      }
    });
  }

  setNotes(notes: Notes, node: TreeNode = this.node): void {
    this.#set(node, 'notes', tidied({ ...node.notes, ...notes }));
  }

  setComment(comment: string): void {
    this.edit(() => this.setNotes({ comment }), { field: 'comment' });
  }

  /** Changes the details of one chapter, except for the study's name, which they all share. */
  setInfo(fields: GameInfo, index: number = this.at): void {
    const chapters = this.chapters.map((game, at) =>
      at === index || 'study' in fields
        ? { ...game, info: filledIn({ ...game.info, ...fields }) }
        : game,
    );
    const field = 'winner' in fields ? undefined : `${Object.keys(fields).join()} ${index}`;
    this.edit(() => this.setChapters(chapters), { field });
  }

  setRule(rule: Rule): void {
    this.setChapters(this.chapters.with(this.at, { ...this.game, rule, ruleIsGuess: false }));
  }

  /** A `path` must be given if the chapter that is shown is not among them. */
  setChapters(chapters: readonly GameTree[], path?: readonly TreeNode[]): void {
    this.edit(() => {
      this.chapters = chapters;
      if (path) this.show(path);
      else this.game = chapters.find(({ root }) => root === this.path[0]) ?? this.game;
    });
  }

  transform(symmetry: Symmetry): void {
    const { game } = this;
    this.edit(() => {
      this.#make({
        apply: () => transformTree(game, symmetry),
        revert: () => transformTree(game, inverseOf(symmetry)),
      });
      this.show(this.path);
    });
  }

  undo(): void {
    const edit = this.#done.at(-1);
    if (!edit) return;
    [this.#done, this.#undone] = [this.#done.slice(0, -1), [...this.#undone, edit]];
    for (const change of edit.changes.toReversed()) change.revert();
    this.#return(edit.before, edit);
  }

  redo(): void {
    const edit = this.#undone.at(-1);
    if (!edit) return;
    [this.#done, this.#undone] = [[...this.#done, edit], this.#undone.slice(0, -1)];
    for (const change of edit.changes) change.apply();
    this.#return(edit.after, edit);
  }

  /** Every edit passes through here. Whatever the work changes is undone as one. */
  edit(work: () => void, kind: EditKind = {}): void {
    if (this.#changes) return work();
    const typed = kind.field && kind.field === this.#typingIn ? this.#done.at(-1) : undefined;
    const before = { chapters: this.chapters, path: this.path };
    const changes: Change[] = (this.#changes = []);
    try {
      work();
    } finally {
      this.#changes = undefined;
    }
    if (changes.length === 0 && this.chapters === before.chapters) return;
    this.path = [...this.path];
    const after = { chapters: this.chapters, path: this.path };
    this.#done = typed
      ? this.#done.with(-1, { ...typed, changes: [...typed.changes, ...changes], after })
      : [...this.#done, { ...kind, changes, before, after }];
    this.#undone = [];
    this.#typingIn = kind.field;
    this.#onEdit(kind.isMove ?? false);
  }

  #return({ chapters, path }: View, { isMove = false }: Edit): void {
    this.chapters = chapters;
    this.show([...path]);
    this.#onEdit(isMove);
  }

  #set<Key extends keyof TreeNode>(node: TreeNode, key: Key, value: TreeNode[Key]): void {
    const old = node[key];
    this.#make({ apply: () => (node[key] = value), revert: () => (node[key] = old) });
  }

  #make(change: Change): void {
    this.edit(() => {
      change.apply();
      this.#changes?.push(change);
    });
  }
}
