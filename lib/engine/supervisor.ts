import { Allowance, type LocalControls } from './allowance.ts';
import type { Line, SearchReport, SearchRequest } from './api.ts';
import type { CoreExports, SearchSupervisor } from './core.ts';
import { isProven, readLines, withProvenLine } from './lines.ts';
import { planTime, type TimePlan } from './time-plan.ts';
import type { Proving, WinProver } from './win-prover.ts';

/** A proof is searched this much deeper, in case there is a quicker win or a longer defence. */
const DEPTHS_AFTER_PROOF = 3;

/** Holds one search to its limits, and reports on it. */
export class Supervisor implements SearchSupervisor {
  readonly #exports: CoreExports;
  readonly #request: SearchRequest;
  readonly #controls: LocalControls;
  readonly #otherNodes: () => number;
  readonly #plan: TimePlan;
  readonly #allowance: Allowance;
  readonly #prove: Proving;
  #provenLine?: Line;
  #depth = 0;
  #provenDepths = 0;
  #stableDepths = 0;
  #finishedLines?: SearchReport['lines'];
  #lastBest = { cell: 0, score: 0 };

  constructor(
    exports: CoreExports,
    request: SearchRequest,
    controls: LocalControls,
    otherNodes: () => number,
    prover: WinProver,
  ) {
    this.#exports = exports;
    this.#request = request;
    this.#controls = controls;
    this.#otherNodes = otherNodes;
    this.#plan = planTime(request.limits);
    this.#allowance = new Allowance(this.#plan.hardMs, request.limits.nodes ?? Infinity, controls);
    this.#prove = prover.beside(request, this.#allowance);
  }

  allowNodes(): number {
    return this.#allowance.next(this.#otherNodes());
  }

  finishDepth(depth: number, linesFound: number): boolean {
    this.#depth = depth;
    const { limits, lines = 1, analyse } = this.#request;
    // Several lines compare only at one depth. A single line may improve within the next.
    if (lines > 1) this.#finishedLines = readLines(this.#exports, linesFound);
    this.#provenLine = this.#prove(this.#exports.rootScore(0));
    this.#controls.onProgress?.(this.report());

    const moveCount = this.#exports.countRootMoves();
    const best = { cell: this.#exports.rootLineCell(0, 0), score: this.#exports.rootScore(0) };
    const lastScore = this.#exports.rootScore(linesFound - 1);
    const scoreDrop = depth > 1 ? this.#lastBest.score - best.score : 0;
    this.#stableDepths = best.cell === this.#lastBest.cell ? this.#stableDepths + 1 : 0;
    const isDecided =
      (isProven(best.score) && isProven(lastScore)) || (this.#provenLine && lines === 1);
    this.#provenDepths = isDecided ? this.#provenDepths + 1 : 0;
    this.#lastBest = best;

    if (depth >= (limits.depth ?? Infinity) || (moveCount === 1 && !analyse)) return false;
    if (this.#provenDepths > DEPTHS_AFTER_PROOF || this.#controls.signal?.aborted) return false;
    return this.#allowance.elapsedMs < this.#plan.softMs(this.#stableDepths, scoreDrop);
  }

  report(): SearchReport {
    const lines = this.#finishedLines ?? readLines(this.#exports, this.#request.lines ?? 1);
    return {
      depth: this.#depth,
      nodes: this.#allowance.nodes - this.#exports.unspentNodes() + this.#otherNodes(),
      ms: this.#allowance.elapsedMs,
      lines: withProvenLine(lines, this.#provenLine),
    };
  }
}
