import type { Engine, MovePrior, SearchReport } from '../../../lib/engine/api.ts';
import type { Point } from '../../../lib/rules/point.ts';
import { emptyPoints } from '../../../lib/rules/position.ts';
import type { Study } from './study.svelte.ts';

/** A page that was forgotten should not drain a battery. */
const LONGEST_SEARCH_MS = 10 * 60_000;

/** The engine's view of the position on the board. Make it while a component starts: it stops with it. */
export class LiveAnalysis {
  report: SearchReport | undefined = $state.raw();
  priors: readonly MovePrior[] = $state.raw([]);
  failed: boolean = $state(false);
  /** Whether choosing a point excludes it instead of playing it. */
  isExcluding: boolean = $state(false);
  /** Moves that the search leaves out, until the position changes. */
  excluded: readonly Point[];
  readonly #study: Study;

  constructor(
    study: Study,
    takeEngine: () => Promise<Engine>,
    settings: { isOn: boolean; lines: number },
    mayRun: () => boolean,
  ) {
    this.#study = study;
    this.excluded = $derived(study.position && []);
    const rule = $derived(study.game.rule);

    $effect(() => {
      const [query, exclude] = [{ position: study.position, rule }, this.excluded];
      const { isOn, lines } = settings;
      [this.report, this.priors, this.failed] = [undefined, [], false];
      if (!mayRun()) return;
      const stop = new AbortController();
      const { signal } = stop;
      const onProgress = (report: SearchReport): void => {
        if (!signal.aborted) this.report = report;
      };
      const run = async (): Promise<void> => {
        const engine = await takeEngine();
        const priors = signal.aborted ? [] : await engine.policy(query);
        if (signal.aborted) return;
        this.priors = priors;
        const limits = { timeMs: LONGEST_SEARCH_MS };
        const request = { ...query, limits, lines, exclude, analyse: true };
        if (isOn) onProgress(await engine.search(request, { signal, onProgress }));
      };
      run().catch(() => (this.failed ||= !signal.aborted));
      return () => stop.abort();
    });
  }

  toggleExcluded(point: Point): void {
    const others = this.excluded.filter((each) => each !== point);
    const isLast = others.length + 1 === emptyPoints(this.#study.position).length;
    this.excluded = this.excluded.includes(point) || isLast ? others : [...others, point];
  }
}
