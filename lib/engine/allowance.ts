import { clamp } from '../base/clamp.ts';
import type { SearchControls } from './api.ts';

export interface LocalControls extends SearchControls {
  /** Polled about every millisecond, because no abort event can arrive during the search. */
  readonly shouldStop?: () => boolean;
}

const FIRST_BATCH = 16;
const LARGEST_BATCH = 4096;

/** Hands the core its nodes in batches, until a limit is reached or the caller stops it. */
export class Allowance {
  /** The nodes handed out so far. The core may not have spent them all. */
  nodes: number = 0;
  readonly #mostMs: number;
  readonly #mostNodes: number;
  readonly #controls: LocalControls;
  readonly #startedAt = performance.now();
  #batch = FIRST_BATCH;
  #polledAtMs = 0;

  constructor(mostMs: number, mostNodes: number, controls: LocalControls) {
    this.#mostMs = mostMs;
    this.#mostNodes = mostNodes;
    this.#controls = controls;
  }

  get elapsedMs(): number {
    return performance.now() - this.#startedAt;
  }

  /** Batches adapt to the device's speed. They decide only when the clock is read. */
  next(nodesElsewhere: number = 0): number {
    const { elapsedMs } = this;
    const { signal, shouldStop } = this.#controls;
    if (elapsedMs >= this.#mostMs || signal?.aborted || shouldStop?.()) return 0;
    const factor = elapsedMs - this.#polledAtMs < 0.5 ? 2 : 0.5;
    this.#batch = clamp(this.#batch * factor, FIRST_BATCH, LARGEST_BATCH);
    this.#polledAtMs = elapsedMs;

    const batch = Math.max(0, Math.min(this.#batch, this.#mostNodes - this.nodes - nodesElsewhere));
    this.nodes += batch;
    return batch;
  }
}
