import { type Cell, cellOf, pointFinder, POINTS } from '../../lib/book/line.ts';
import { BOOK_SIZE } from '../../lib/book/scope.ts';
import type { Engine, PositionQuery } from '../../lib/engine/api.ts';
import { isProven } from '../../lib/engine/lines.ts';
import { positionAfter } from '../../lib/rules/notation.ts';
import type { Rule } from '../../lib/rules/rule.ts';
import { cheapestFrontier, isUnsettled } from './frontier.ts';
import { backUp, type Entry, type Tree } from './tree.ts';

/** A piece of growing, after which the book may be saved. */
export type Job = () => Promise<void>;

/** What one search found. */
export interface Finding {
  readonly cell: Cell;
  readonly score: number;
  readonly nodes: number;
}

/** A score swings from one depth to the next, and the mean of the last few is nearer the truth. */
const DEPTHS_AVERAGED = 3;
/** Half a percent at most. Rounding to it makes the file smaller. */
const SCORE_STEP = 4;

/** A position gets a plain search of each of these sizes before lines grow from it. */
const SHORT_NODES = 12_000;
export const LEAF_NODES = 55_000;
/** Each later study multiplies its nodes by this, in searches of at least this share of them. */
const GROWTH = 3;
const LEAF_SHARE = 1 / 6;

/** Adds the engine's findings to one rule's tree. */
export class Analyst {
  readonly rule: Rule;
  readonly tree: Tree;
  /** The nodes that it has searched. */
  spent: number = 0;
  readonly #engine: Engine;

  constructor(engine: Engine, rule: Rule, tree: Tree) {
    this.#engine = engine;
    this.rule = rule;
    this.tree = tree;
  }

  /** The moves near the stones, likeliest first. */
  async candidates(line: readonly Cell[]): Promise<Cell[]> {
    return (await this.#engine.policy(this.#query(line))).map(({ move }) => cellOf(move));
  }

  /** Searches the position that the line reaches, without the given moves and their twins. */
  async search(line: readonly Cell[], nodes: number, without: Cell[] = []): Promise<Finding> {
    const exclude = without.flatMap(pointFinder(line));
    const scores: number[] = [];
    const result = await this.#engine.search(
      { ...this.#query(line), limits: { nodes }, exclude, analyse: true },
      { onProgress: ({ lines }) => scores.push(lines[0].score) },
    );
    this.spent += result.nodes;
    const [cell, { score }] = [cellOf(result.move), result.lines[0]];
    if (isProven(score)) return { cell, score, nodes };
    const last = [...scores.filter((each) => !isProven(each)), score].slice(-DEPTHS_AVERAGED);
    const mean = last.reduce((sum, each) => sum + each) / last.length;
    return { cell, score: SCORE_STEP * Math.round(mean / SCORE_STEP), nodes };
  }

  /** Finds the best move that is not yet a branch. */
  async searchRest(entry: Entry, nodes: number): Promise<void> {
    const branches = entry.branches.map(({ cell }) => cell);
    const { cell, score } = await this.search(entry.line, nodes, branches);
    Object.assign(entry, { restMove: cell, restScore: score, restNodes: nodes, isStale: false });
    backUp(entry);
  }

  /** Multiplies the effort behind a position. Its searches follow one another, and so share the table. */
  async study(subject: Entry): Promise<void> {
    // The file rounds a count of nodes, so a search of about the size counts as made.
    const plain = [SHORT_NODES, LEAF_NODES].find((nodes) => subject.nodes < nodes * 0.8);
    if (plain) return this.searchRest(subject, plain);
    const leafNodes = Math.max(LEAF_NODES, Math.round(subject.nodes * LEAF_SHARE));
    const target = this.spent + subject.nodes * (GROWTH - 1);
    while (this.spent < target) {
      const path = cheapestFrontier(subject)?.path;
      if (!path) return;
      await this.#extend(path, leafNodes);
    }
  }

  /** Grows the last position of a path by one move, and backs the result up along it. */
  async #extend(path: readonly Entry[], nodes: number): Promise<void> {
    const end = path[path.length - 1];
    const next = end.restMove === undefined ? end : this.tree.branch(end, end.restMove);
    if (next === end || next.nodes === 0) await this.searchRest(next, nodes);
    for (const entry of path.toReversed()) {
      backUp(entry);
      if (isUnsettled(entry)) await this.searchRest(entry, nodes);
    }
  }

  #query(line: readonly Cell[]): PositionQuery {
    const moves = line.map((cell) => POINTS[cell]);
    return { position: positionAfter(moves, BOOK_SIZE), rule: this.rule };
  }
}
