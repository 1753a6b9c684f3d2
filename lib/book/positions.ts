import { type Rule, RULES } from '../rules/rule.ts';
import { type Columns, nodesOf, NONE, refuse, STALE } from './file.ts';
import { type Cell, keyOf, LONGEST_LINE, POINTS, turned } from './line.ts';
import { scoreOfMove, scoreOfRest } from './minimax.ts';

/** A position's number, by its order in the file. */
export type Index = number;

/** A position with the line that reaches it, in the book's orientation. */
export interface Start {
  readonly rule: Rule;
  readonly line: readonly Cell[];
  readonly index: Index;
}

/** What a search found among the moves that are no branches. */
export interface Rest {
  /** The best of them, until that move becomes a branch too. */
  restMove: Cell | undefined;
  /** No move outside the branches is thought to be better. */
  restScore: number;
  /** The size of the search, or 0 where the branches were listed without one. */
  restNodes: number;
  /** The search was made with earlier weights. */
  isStale: boolean;
}

/**
 * A file's positions, with their values backed up by minimax. They are kept in flat arrays,
 * because an object for each would take ten times the memory and the time to load.
 */
export class Positions {
  readonly roots: Start[] = [];
  /** The positions of three stones. */
  readonly openings: Start[] = [];
  /** For the side to move. */
  readonly scores: Int16Array;
  /** The nodes of every search in and below each position. */
  readonly nodes: Float32Array;
  size: number = 0;
  readonly #columns: Columns<Uint8Array>;
  readonly #keys: Float64Array;
  /** A hash table of indices plus one. */
  readonly #slots: Int32Array;
  readonly #firstBranches: Int32Array;
  /** Each is an index times 256 plus a cell. */
  readonly #branches: Uint32Array;
  readonly #read = { counts: 0, cells: 0 };

  constructor(columns: Columns<Uint8Array>) {
    const { length } = columns.efforts;
    this.#columns = columns;
    this.scores = new Int16Array(length);
    this.nodes = new Float32Array(length);
    this.#keys = new Float64Array(length);
    this.#slots = new Int32Array(2 * length + 1);
    this.#firstBranches = new Int32Array(length + 1);
    this.#branches = new Uint32Array(columns.cells.length);
    for (let rule = this.#next('counts'); rule !== NONE; rule = this.#next('counts')) {
      this.#readRoots(RULES[rule] ?? refuse('is damaged: it names an unknown rule'));
    }
  }

  find(rule: Rule, line: readonly Cell[]): Index | undefined {
    const found = this.#slots[this.#slotOf(keyOf(line) + RULES.indexOf(rule))];
    return found === 0 ? undefined : found - 1;
  }

  /** The moves that have positions of their own. Of symmetric twins, only one is here. */
  branchesOf(index: Index): { cell: Cell; index: Index }[] {
    const [first, end] = this.#firstBranches.subarray(index);
    return Array.from(this.#branches.subarray(first, end), (branch) => ({
      cell: branch & 255,
      index: branch >>> 8,
    }));
  }

  restOf(index: Index): Rest {
    const { moves, efforts, lows, highs } = this.#columns;
    return {
      restMove: moves[index] === NONE ? undefined : moves[index],
      restScore: lows[index] | ((highs[index] << 24) >> 16),
      restNodes: nodesOf(efforts[index]),
      isStale: efforts[index] >= STALE,
    };
  }

  #slotOf(key: number): number {
    const slots = this.#slots;
    let slot = (key >>> 1) % slots.length;
    while (slots[slot] !== 0 && this.#keys[slots[slot] - 1] !== key)
      slot = (slot + 1) % slots.length;
    return slot;
  }

  #next(column: 'counts' | 'cells'): number {
    return this.#columns[column][this.#read[column]++] ?? refuse('is damaged: it ends too soon');
  }

  #readRoots(rule: Rule): void {
    for (let length = this.#next('counts'); length !== NONE; length = this.#next('counts')) {
      const line: Cell[] = [];
      while (line.length < length) line.push(checked(this.#next('cells'), line));
      this.roots.push({ rule, line: turned(line), index: this.#readPosition(rule, line) });
    }
  }

  /** A position is in the file only where a line first reaches it. */
  #readPosition(rule: Rule, given: readonly Cell[]): Index {
    const key = keyOf(given) + RULES.indexOf(rule);
    const slot = this.#slotOf(key);
    if (this.#slots[slot] !== 0) return this.#slots[slot] - 1;
    if (this.size === this.#keys.length) refuse('is damaged: it ends too soon');
    const index = this.size++;
    this.#slots[slot] = index + 1;
    this.#keys[index] = key;

    const { restMove, restScore, restNodes } = this.restOf(index);
    const first = this.#firstBranches[index];
    const end = (this.#firstBranches[index + 1] = first + this.#next('counts'));
    const line = turned(given);
    if (restMove !== undefined) checked(restMove, line);
    if (line.length === 3) this.openings.push({ rule, line, index });
    let score = scoreOfRest(restMove, restScore);
    let nodes = restNodes;
    for (let branch = first; branch < end; branch++) {
      const cell = checked(this.#next('cells'), line);
      line.push(cell);
      const next = this.#readPosition(rule, line);
      line.pop();
      this.#branches[branch] = next * 256 + cell;
      score = Math.max(score, scoreOfMove(this.scores[next]));
      nodes += this.nodes[next];
    }
    this.scores[index] = score;
    this.nodes[index] = nodes;
    return index;
  }
}

function checked(cell: Cell, line: readonly Cell[]): Cell {
  if (cell < POINTS.length && !line.includes(cell) && line.length < LONGEST_LINE) return cell;
  return refuse('is damaged: it holds an impossible move');
}
