import { type Cell, keyOf, turned } from '../../lib/book/line.ts';
import { scoreOfMove, scoreOfRest } from '../../lib/book/minimax.ts';
import type { Rest } from '../../lib/book/positions.ts';
import { isProven } from '../../lib/engine/lines.ts';

/** A move that has a position of its own in the book. */
export interface Branch {
  readonly cell: Cell;
  readonly entry: Entry;
}

/** A position. Its cells are in the book's orientation, and its scores are for the side to move. */
export interface Entry extends Rest {
  readonly line: readonly Cell[];
  /** Of symmetric twins, only one is here. */
  readonly branches: Branch[];
  /** By minimax. `backUp` keeps this and `nodes` true. */
  score: number;
  /** The nodes of every search in and below this position. */
  nodes: number;
}

/** The rest score of a position without a search: below any playable move, but no proof. */
const HOPELESS = -1600;

export function scoreOfMoveTo({ score }: Entry): number {
  return scoreOfMove(score);
}

/** Updates one position from its branches. */
export function backUp(entry: Entry): void {
  entry.score = scoreOfRest(entry.restMove, entry.restScore);
  entry.nodes = entry.restNodes;
  for (const branch of entry.branches) {
    entry.score = Math.max(entry.score, scoreOfMoveTo(branch.entry));
    entry.nodes += branch.entry.nodes;
  }
}

/** The book of one rule, in a form that can grow. Transpositions and the eight orientations share one entry. */
export class Tree {
  /** Every entry is reached from one of these: the empty board, and openings that stand alone. */
  readonly roots: Entry[] = [];
  readonly #entries = new Map<number, Entry>();

  get size(): number {
    return this.#entries.size;
  }

  entries(): Entry[] {
    return [...this.#entries.values()];
  }

  withStones(count: number): Entry[] {
    return this.entries().filter(({ line }) => line.length === count);
  }

  find(line: readonly Cell[]): Entry | undefined {
    return this.#entries.get(keyOf(line));
  }

  /** The line's entry, which is made if there is none. */
  reach(line: readonly Cell[]): Entry {
    const key = keyOf(line);
    const known = this.#entries.get(key);
    if (known) return known;
    const entry: Entry = {
      line: turned(line),
      branches: [],
      restMove: undefined,
      restScore: HOPELESS,
      restNodes: 0,
      isStale: false,
      score: HOPELESS,
      nodes: 0,
    };
    this.#entries.set(key, entry);
    return entry;
  }

  /** The line's entry, which becomes a root unless it is one already. */
  root(line: readonly Cell[]): Entry {
    const entry = this.reach(line);
    if (!this.roots.includes(entry)) this.roots.push(entry);
    return entry;
  }

  /** The entry after a move, which becomes a branch unless it or a twin is one already. */
  branch(parent: Entry, cell: Cell): Entry {
    const entry = this.reach([...parent.line, cell]);
    if (!parent.branches.some((each) => each.entry === entry))
      parent.branches.push({ cell, entry });
    if (parent.restMove === cell) parent.restMove = undefined;
    return entry;
  }

  /** Joins each rest move to the position that another order of moves has added, and updates all. */
  backUpAll(): void {
    for (const entry of this.entries().sort((a, b) => b.line.length - a.line.length)) {
      const { line, restMove, restScore } = entry;
      const isOpen = restMove !== undefined && !isProven(restScore);
      if (isOpen && this.find([...line, restMove])) this.branch(entry, restMove);
      backUp(entry);
    }
  }
}
