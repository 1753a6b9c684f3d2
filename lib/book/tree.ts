import { isProven } from '../engine/lines.ts';
import { type Cell, orient } from './line.ts';

/** A move that has a position of its own in the book. */
export interface Branch {
  readonly cell: Cell;
  readonly entry: Entry;
}

/** A position. Its cells are in the book's orientation, and its scores are for the side to move. */
export interface Entry {
  readonly line: readonly Cell[];
  /** Of symmetric twins, only one is here. */
  readonly branches: Branch[];
  /** The best of the other moves by the last search, until that move becomes a branch too. */
  restMove: Cell | undefined;
  /** That search's score. No move outside the branches is thought to be better. */
  restScore: number;
  /** The size of that search, or 0 where the branches were listed without one. */
  restNodes: number;
  /** That search was made with earlier weights. */
  isStale: boolean;
  /** By minimax. `backUp` keeps this and `nodes` true. */
  score: number;
  /** The nodes of every search in and below this position. */
  nodes: number;
}

/** The rest score of a position without a search: below any playable move, but no proof. */
const HOPELESS = -1600;

/** How far an unnamed move is taken to be below the last move that a search preferred to it. */
export const REST_MARGIN = 20;

/** The score of the move that leads to this position. A proven end is one ply further away. */
export function scoreOfMoveTo({ score }: Entry): number {
  return isProven(score) ? Math.sign(score) - score : -score;
}

/** What the moves outside the branches are worth. It keeps a few lost branches from being a proof. */
export function scoreOfRest({ restMove, restScore }: Entry): number {
  return restMove !== undefined || isProven(restScore) ? restScore : restScore - REST_MARGIN;
}

/** Updates one position from its branches. */
export function backUp(entry: Entry): void {
  entry.score = scoreOfRest(entry);
  entry.nodes = entry.restNodes;
  for (const branch of entry.branches) {
    entry.score = Math.max(entry.score, scoreOfMoveTo(branch.entry));
    entry.nodes += branch.entry.nodes;
  }
}

/** The book of one rule. Transpositions and the eight orientations share one entry. */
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
    return this.#entries.get(orient(line).key);
  }

  /** The line's entry, which is made if there is none. */
  reach(line: readonly Cell[]): Entry {
    const { key, turns } = orient(line);
    const known = this.#entries.get(key);
    if (known) return known;
    const entry: Entry = {
      line: line.map((cell) => turns[0][cell]),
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
