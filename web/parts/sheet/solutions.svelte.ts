import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { findAnswers } from '../../../lib/puzzles/judge.ts';
import type { Answers } from '../../../lib/puzzles/puzzle.ts';
import { findWin } from '../../../lib/rules/five.ts';
import { isFull, type Position } from '../../../lib/rules/position.ts';
import type { JudgingEngine } from '../../../lib/solver/repeatable-engine.ts';
import type { Problem } from './problem.ts';

/** Has the solver answer the problems that came without. Make it while a component starts. */
export class Solutions {
  failed: boolean = $state(false);
  /** With the answers that have been found so far. */
  readonly problems: readonly Problem[];
  readonly #found = new SvelteMap<Position, Answers | undefined>();
  readonly #next: Problem | undefined;

  constructor(engine: { forHelp(): Promise<JudgingEngine> }, given: () => readonly Problem[]) {
    this.problems = $derived(
      given().map((each) => ({ ...each, answers: each.answers ?? this.#found.get(each.position) })),
    );
    this.#next = $derived(
      given().find(
        ({ goal, answers, position, rule }) =>
          goal &&
          !answers &&
          !this.#found.has(position) &&
          !isFull(position) &&
          !findWin(position, rule),
      ),
    );
    $effect(() => {
      if (!this.#next || this.failed) return;
      const { goal = 'win', position, rule } = this.#next;
      const leaving = new AbortController();
      untrack(() => engine.forHelp())
        .then((solver) => findAnswers(solver, { goal, position, rule }, { signal: leaving.signal }))
        .then((answers) => this.#found.set(position, answers))
        .catch(() => (this.failed = !leaving.signal.aborted));
      return () => leaving.abort();
    });
  }

  get isBusy(): boolean {
    return this.#next !== undefined && !this.failed;
  }
}
