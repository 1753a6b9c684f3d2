import type { Allowance } from './allowance.ts';
import type { Line, SearchRequest } from './api.ts';
import { type CoreExports, FIXED_BYTES, PLAYING_PROOFS_BYTES } from './core.ts';
import { isProven, readProvenLine } from './lines.ts';
import { ProofTurns, SHORTEST_TURN } from './proof-turns.ts';
import { playingProofBytesFor } from './table-size.ts';

/** A search this short proves what it can by itself, and the weak levels stay weak. */
const LEAST_NODES = 20_000;

/** From this score on the search turns to proving. Before it, only a sudden win is looked for. */
const WINNING_SCORE = 400;
const SHARE_WHEN_WINNING = 1;
const SHARE_OTHERWISE = 1 / 16;

/** Takes the root's score after a depth, and gives the best win by threats that is known so far. */
export type Proving = (score: number) => Line | undefined;

/**
 * Alpha-beta feels a long win well before it has refuted every defence, and can overlook one whose
 * moves look poor. So the proof search works beside it. Its table is kept from move to move, so
 * that a win once announced is carried out.
 */
export class WinProver {
  readonly #exports: CoreExports;
  #isTableReady = false;
  #hasProofs = false;

  constructor(exports: CoreExports) {
    this.#exports = exports;
  }

  forget(): void {
    this.#isTableReady = this.#hasProofs = false;
  }

  /** For one search, which has not begun. */
  beside(request: SearchRequest, allowance: Allowance): Proving {
    const { limits, exclude = [], stage, tableMb = Infinity } = request;
    const isShort = (limits.nodes ?? Infinity) < LEAST_NODES;
    if (isShort || (stage ?? 'pruning') !== 'pruning') return () => undefined;
    const exports = this.#exports;
    const turns = new ProofTurns(exports, allowance);
    let hasBegun = false;
    let proven: Line | undefined;
    // The proof search cannot leave a move out, so its part is over once it wins with an excluded one.
    let isOver = false;
    const takeTurn = (nodes: number): void => {
      if (!hasBegun) this.#begin(nodes, tableMb);
      hasBegun = true;
      if (proven) exports.shortenSolution(nodes);
      else exports.seeksOn(nodes);
      const line = readProvenLine(exports);
      if (line) this.#hasProofs = true;
      isOver = line !== undefined && exclude.includes(line.moves[0]);
      if (!isOver) proven = line;
    };
    return (score) => {
      // An earlier proof may be quicker than the one that alpha-beta remembers.
      if (this.#hasProofs && !hasBegun) takeTurn(SHORTEST_TURN);
      if (isOver || isProven(score)) return proven;
      const isHopeless = hasBegun && exports.haveLikelyAttacksFailed();
      if (proven || score >= WINNING_SCORE) turns.offer(SHARE_WHEN_WINNING, takeTurn);
      else if (!isHopeless) turns.offer(SHARE_OTHERWISE, takeTurn);
      return proven;
    };
  }

  #begin(nodes: number, tableMb: number): void {
    if (!this.#isTableReady) {
      const start = FIXED_BYTES - PLAYING_PROOFS_BYTES;
      this.#exports.resetProofTable(start, playingProofBytesFor(tableMb));
    }
    this.#isTableReady = true;
    this.#exports.countEveryPly(true);
    // A try is a four and its block.
    this.#exports.beginSolvingByThreats(nodes >> 1);
  }
}
