import type { Allowance } from './allowance.ts';
import type { CoreExports } from './core.ts';

/** This matches assembly/proof/proof-search.ts. */
export const ANY_NODES = 2 ** 31 - 1;

/** A turn begins by finding its way back to where the last one ended, so a shorter one is waste. */
export const SHORTEST_TURN = 1000;

/** Shares the nodes between the playing search and the proof search, which takes turns with it. */
export class ProofTurns {
  readonly #exports: CoreExports;
  readonly #allowance: Allowance;
  #credit = 0;
  #lastEndedAt: number;

  constructor(exports: CoreExports, allowance: Allowance) {
    this.#exports = exports;
    this.#allowance = allowance;
    this.#lastEndedAt = allowance.nodes;
  }

  /** The proof search earns `share` nodes for each that was searched since the last offer. */
  offer(share: number, turn: (nodes: number) => void): void {
    const beganAt = this.#spent();
    this.#credit += (beganAt - this.#lastEndedAt) * share;
    if (this.#credit >= SHORTEST_TURN) turn(Math.min(Math.floor(this.#credit), ANY_NODES));
    this.#lastEndedAt = this.#spent();
    this.#credit -= this.#lastEndedAt - beganAt;
  }

  #spent(): number {
    return this.#allowance.nodes - this.#exports.unspentNodes();
  }
}
