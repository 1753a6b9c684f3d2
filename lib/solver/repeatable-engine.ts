import type { Engine, SearchRequest, SearchResult, Solution, SolveRequest } from '../engine/api.ts';

export type JudgingEngine = Pick<Engine, 'search' | 'solve'>;

export interface Controls {
  /** Aborting rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/**
 * Gives a question that is limited by nodes the same answer on every device: it runs on one thread,
 * owes nothing to the question before, and is answered in full or not at all.
 */
export class RepeatableEngine {
  spentNodes: number = 0;
  readonly #engine: JudgingEngine;
  readonly #controls: Controls;

  constructor(engine: JudgingEngine, { signal }: Controls) {
    signal?.throwIfAborted();
    this.#engine = engine;
    this.#controls = { signal };
  }

  search(request: SearchRequest): Promise<SearchResult> {
    return this.#whole(this.#engine.search({ ...request, repeatable: true }, this.#controls));
  }

  solve(request: SolveRequest): Promise<Solution> {
    return this.#whole(this.#engine.solve(request, this.#controls));
  }

  async #whole<Answer extends { nodes: number }>(asked: Promise<Answer>): Promise<Answer> {
    const answer = await asked;
    // An aborted search still answers, but with less than was asked of it.
    this.#controls.signal?.throwIfAborted();
    this.spentNodes += answer.nodes;
    return answer;
  }
}
