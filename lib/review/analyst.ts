import type { SolveMode } from '../engine/api.ts';
import { EngineError } from '../engine/error.ts';
import { wouldWin } from '../rules/five.ts';
import { isLegal } from '../rules/foul.ts';
import { isOnBoard, type Point } from '../rules/point.ts';
import { afterMove, isFull, type Move, type Position } from '../rules/position.ts';
import type { Rule } from '../rules/rule.ts';
import {
  RepeatableEngine,
  type Controls,
  type JudgingEngine,
} from '../solver/repeatable-engine.ts';
import { answeredBy, outlookOf, type Outlook } from './outlook.ts';

export const DEFAULT_NODES = 90_000;

/** The nodes of each kind of question, as multiples of a review's nodes for each move. */
const EFFORTS = { glance: 1 / 18, look: 0.3, study: 4 / 3, test: 7 };
export type Effort = keyof typeof EFFORTS;

export interface AnalystOptions extends Controls {
  /** The work for each move of a game, on average; 90,000 by default. */
  readonly nodes?: number;
}

/** The review's questions, each limited by nodes. */
export class Analyst {
  readonly rule: Rule;
  readonly nodesPerMove: number;
  readonly engine: RepeatableEngine;

  constructor(
    engine: JudgingEngine,
    rule: Rule,
    { nodes = DEFAULT_NODES, signal }: AnalystOptions,
  ) {
    if (!Number.isInteger(nodes) || nodes < 1) {
      throw new EngineError('bad-option', 'nodes must be a whole number of at least 1.');
    }
    this.rule = rule;
    this.nodesPerMove = nodes;
    this.engine = new RepeatableEngine(engine, { signal });
  }

  nodesFor(effort: Effort): number {
    // With fewer than this, a search could overlook even an open three.
    return Math.max(500, Math.round(EFFORTS[effort] * this.nodesPerMove));
  }

  /** The best move that is not excluded. One empty point must be left. */
  async bestMove(position: Position, nodes: number, exclude?: readonly Point[]): Promise<Outlook> {
    const request = { position, rule: this.rule, limits: { nodes }, exclude, analyse: true };
    return outlookOf((await this.engine.search(request)).lines[0]);
  }

  /** Spends all the nodes on one move. */
  async tryMove(position: Position, move: Move, nodes: number): Promise<Outlook> {
    return (
      endingOutlook(position, this.rule, move) ??
      answeredBy(move, await this.bestMove(afterMove(position, move), nodes))
    );
  }

  /** The solver's line, if it proves a win. */
  async solve(position: Position, mode: SolveMode, nodes: number): Promise<Point[] | undefined> {
    const request = { position, rule: this.rule, mode, limits: { nodes } };
    const solution = await this.engine.solve(request);
    return solution.result === 'win' ? [...solution.line] : undefined;
  }
}

/** For a move that needs no search: a five, a foul, or the stone that fills the board. */
export function endingOutlook(position: Position, rule: Rule, move: Move): Outlook | undefined {
  if (move === 'pass') return undefined;
  if (wouldWin(position, rule, move, position.toMove))
    return { move, winRate: 1, plies: 1, replies: [] };
  if (!isLegal(position, rule, move)) return { move, winRate: 0, plies: 1, replies: [] };
  return isFull(afterMove(position, move)) ? { move, winRate: 0.5, replies: [] } : undefined;
}

/** Refuses what is neither a pass nor an empty point. A foul is a move, though a bad one. */
export function checkMove({ size, stones }: Position, move: unknown): void {
  if (move === 'pass' || (isOnBoard(move, size) && !stones.has(move))) return;
  const text = String(move).slice(0, 40);
  throw new EngineError('bad-option', `"${text}" is not an empty point of the board.`);
}
