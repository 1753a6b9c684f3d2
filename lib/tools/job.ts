import type {
  Engine,
  PositionQuery,
  SearchLimits,
  SearchResult,
  Solution,
  SolveMode,
} from '../engine/api.ts';
import { EngineError } from '../engine/error.ts';
import { checkRequest } from '../engine/validate.ts';
import type { Point } from '../rules/point.ts';
import type { Position } from '../rules/position.ts';
import type { Rule } from '../rules/rule.ts';

export type ToolEngine = Pick<Engine, 'search' | 'solve' | 'policy'>;

export interface ToolRequest extends PositionQuery {
  /**
   * The time and the nodes are for the whole call, and the depth for each search. With none, it
   * runs until it is aborted or has nothing left to learn.
   */
  readonly limits: Omit<SearchLimits, 'clock'>;
  /** Points not to consider. */
  readonly exclude?: readonly Point[];
}

export interface ToolControls<Report> {
  /** Aborting ends the call early. It still resolves, with what is known so far. */
  readonly signal?: AbortSignal;
  /** Gets what is known so far, at most ten times a second. */
  readonly onProgress?: (report: Report) => void;
}

export interface Cost {
  readonly nodes: number;
  readonly ms: number;
}

const REPORT_INTERVAL_MS = 100;
const GLANCE_NODES = 30;
/** The engine deepens no further, and gets there only when it has seen every line to its end. */
const DEEPEST = 99;
/** A slow device's speed, by which a time is turned into the size of the first searches. */
const NODES_PER_MS = 100;

/** One call of a tool: its position, and the limits that all of its searches share. */
export class Job {
  readonly position: Position;
  readonly rule: Rule;
  readonly exclude: ReadonlySet<Point>;
  readonly depth: number;
  readonly #engine: ToolEngine;
  readonly #signal: AbortSignal | undefined;
  readonly #mostMs: number;
  readonly #mostNodes: number;
  readonly #startedAt = performance.now();
  #nodes = 0;
  #reportedAtMs = 0;

  constructor(engine: ToolEngine, request: ToolRequest, signal: AbortSignal | undefined) {
    this.position = checkRequest(request);
    const {
      timeMs = Infinity,
      nodes = Infinity,
      depth = DEEPEST,
      clock,
    }: SearchLimits = request.limits;
    if (clock) throw new EngineError('bad-option', 'A tool takes timeMs, and no clock.');
    this.depth = Math.min(depth, DEEPEST);
    this.rule = request.rule;
    this.exclude = new Set(request.exclude);
    this.#engine = engine;
    this.#signal = signal;
    this.#mostMs = timeMs;
    this.#mostNodes = nodes;
  }

  get cost(): Cost {
    return { nodes: this.#nodes, ms: performance.now() - this.#startedAt };
  }

  get isOver(): boolean {
    return this.#signal?.aborted === true || this.nodesLeft <= 0;
  }

  /** Under a limit of time, a low guess. */
  get nodesLeft(): number {
    return Math.min(this.#mostNodes - this.#nodes, (this.#mostMs - this.cost.ms) * NODES_PER_MS);
  }

  /** Makes the report only if one is due. */
  report<Report>(onProgress: ToolControls<Report>['onProgress'], make: () => Report): void {
    if (!onProgress || this.isOver) return;
    if (this.cost.ms - this.#reportedAtMs < REPORT_INTERVAL_MS) return;
    this.#reportedAtMs = this.cost.ms;
    onProgress(make());
  }

  /** The legal moves near the stones, likeliest first. */
  async likelyPoints(position: Position): Promise<Point[]> {
    const priors = await this.#engine.policy({ position, rule: this.rule });
    // The policy may rank a five or a forced block low, since the search never asks it about those.
    const best = this.isOver ? [] : [await this.search(position, GLANCE_NODES)];
    return [...new Set([...best, ...priors].map(({ move }) => move))];
  }

  async search(position: Position, nodes: number): Promise<SearchResult> {
    const limits = { ...this.#limits(nodes), depth: this.depth };
    const request = { position, rule: this.rule, limits, analyse: true };
    return this.#count(await this.#engine.search(request, { signal: this.#signal }));
  }

  async solve(
    position: Position,
    mode: SolveMode,
    nodes: number,
    shorten: boolean = false,
  ): Promise<Solution> {
    if (this.isOver) return { result: 'unknown', line: [], nodes: 0, ms: 0 };
    const request = { position, rule: this.rule, mode, limits: this.#limits(nodes), shorten };
    return this.#count(await this.#engine.solve(request, { signal: this.#signal }));
  }

  #limits(wanted: number): ToolRequest['limits'] {
    const nodes = Math.max(1, Math.floor(Math.min(wanted, this.#mostNodes - this.#nodes)));
    if (this.#mostMs === Infinity) return { nodes };
    return { nodes, timeMs: Math.max(0, this.#mostMs - this.cost.ms) };
  }

  #count<Answer extends Cost>(answer: Answer): Answer {
    // An answer that needed no node must still bring a limit of nodes nearer.
    this.#nodes += Math.max(1, answer.nodes);
    return answer;
  }
}
