import { untrack } from 'svelte';
import type { Engine, MovePrior } from '../../../lib/engine/api.ts';
import { lineAlong, positionAlong } from '../../../lib/records/positions.ts';
import type { KeptAnalysis } from '../../model/kept-analysis/kept-analysis.ts';
import { PositionAnalysis } from './position-analysis.svelte.ts';
import type { Study } from './study.svelte.ts';

interface Dependencies {
  kept: KeptAnalysis;
  takeEngine: () => Promise<Engine>;
  settings: { isOn: boolean; lines: number };
}

/** Keeps the engine at work on the position on the board. Make it while a component starts: it stops with it. */
export class LiveAnalysis {
  here: PositionAnalysis;
  priors: readonly MovePrior[] = $state.raw([]);
  failed: boolean = $state(false);
  /** Whether choosing a point excludes it instead of playing it. */
  isExcluding: boolean = $state(false);
  #clearings = $state(0);
  readonly #kept: KeptAnalysis;

  constructor({ kept, takeEngine, settings }: Dependencies, study: Study, mayRun: () => boolean) {
    this.#kept = kept;
    const rule = $derived(study.game.rule);
    const isAllowed = $derived(mayRun());
    this.here = $derived.by(() => {
      void [study.position, rule, this.#clearings];
      return untrack(
        () => new PositionAnalysis(kept, lineAlong(study.game.size, study.path), rule),
      );
    });

    $effect(() => kept.onClearedElsewhere(() => this.#clearings++));

    // The positions one step away are read ahead.
    $effect(() => {
      const { game, line, path } = study;
      for (const length of [path.length - 1, path.length + 1].filter((each) => line[each - 1]))
        void kept.recall(positionAlong(game.size, line.slice(0, length)), rule);
    });

    $effect(() => {
      const { here } = this;
      const { isOn, lines } = settings;
      void here.excluded;
      [here.report, this.priors, this.failed] = [undefined, [], false];
      if (!isAllowed) return;
      const stop = new AbortController();
      const { signal } = stop;
      const run = async (): Promise<void> => {
        const engine = await takeEngine();
        const query = { position: here.position, rule: here.rule };
        const priors = signal.aborted ? [] : await engine.policy(query);
        if (signal.aborted) return;
        this.priors = priors;
        if (isOn) await here.search(engine, lines, signal);
      };
      run().catch(() => (this.failed ||= !signal.aborted));
      return () => stop.abort();
    });
  }

  /** Forgets all kept analysis, and starts on this position afresh. It answers whether that worked. */
  clear(): Promise<boolean> {
    const cleared = this.#kept.clear();
    this.#clearings++;
    return cleared;
  }
}
