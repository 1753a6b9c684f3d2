import type { Engine } from '../../../lib/engine/api.ts';
import type { PositionAnalysis } from './position-analysis.svelte.ts';
import type { Prover } from './prover.svelte.ts';
import { ToolRun, type Tool } from './tool-run.svelte.ts';
import { viewOf, type ToolView } from './tool-view.ts';

interface Dependencies {
  takeEngine: () => Promise<Engine>;
  here: () => PositionAnalysis;
  prover: Prover;
}

/** The tools that weigh moves. They take turns with the solver, on the panel and at the engine. */
export class Toolbox {
  readonly view: ToolView | undefined;
  /** Whether a ranking shows more than its first rows, until the position changes. */
  showsAll: boolean;
  #latest = $state.raw<ToolRun>();
  readonly #uses: Dependencies;

  constructor(uses: Dependencies) {
    this.#uses = uses;
    this.showsAll = $derived(uses.here() && false);
    this.view = $derived.by(() => {
      const [here, { prover }] = [uses.here(), uses];
      if (this.run) return this.run.report && viewOf(this.run.report, here, this.showsAll);
      const { grading } = here.findings;
      const isFree = !prover.finding && !prover.isBusy && !prover.attacker;
      return isFree && grading
        ? viewOf({ kind: 'grades', grading }, here, this.showsAll)
        : undefined;
    });
  }

  /** The last use of a tool, if it was on this position. */
  get run(): ToolRun | undefined {
    return this.#latest?.here === this.#uses.here() ? this.#latest : undefined;
  }

  start(tool: Tool): void {
    const { prover, here, takeEngine } = this.#uses;
    this.stop();
    prover.leave();
    prover.finding = undefined;
    this.#latest = new ToolRun(tool, here(), takeEngine());
  }

  /** What has been found stays on show. */
  stop(): void {
    this.#latest?.stop();
  }

  putAway(): void {
    this.stop();
    this.#latest = undefined;
  }
}
