import type { Engine } from '../../../lib/engine/api.ts';
import { findBalance, type Balance } from '../../../lib/tools/balance.ts';
import { listDefences, type Defences } from '../../../lib/tools/defences.ts';
import { gradeMoves, type Grades } from '../../../lib/tools/grade.ts';
import { isWin, THIS_ENGINE, type Grading } from '../../model/kept-analysis/findings.ts';
import type { PositionAnalysis } from './position-analysis.svelte.ts';
import { linesOfGrade } from './rows.ts';

export type Tool = 'grade' | 'defend' | 'balance' | 'balance-pair';

export type ToolReport =
  | { readonly kind: 'grades'; readonly grading: Grading }
  | { readonly kind: 'defences'; readonly found: Defences }
  | { readonly kind: 'balance'; readonly found: Balance }
  | { readonly kind: 'failed' };

const LIMITS = { timeMs: 60_000 };
/** Grades are kept whenever their effort has grown by this factor, in case the page is closed. */
const GROWTH_WORTH_KEEPING = 1.5;

/** One use of a tool on one position. Its report improves until it is stopped. */
export class ToolRun {
  readonly tool: Tool;
  readonly here: PositionAnalysis;
  report: ToolReport | undefined = $state.raw();
  isBusy: boolean = $state(true);
  readonly done: Promise<void>;
  readonly #stop = new AbortController();

  constructor(tool: Tool, here: PositionAnalysis, engine: Promise<Engine>) {
    this.tool = tool;
    this.here = here;
    this.done = engine
      .then((started) => this.#run(started))
      .catch(() => void (this.report = { kind: 'failed' }))
      .finally(() => (this.isBusy = false));
  }

  stop(): void {
    this.#stop.abort();
  }

  async #run(engine: Engine): Promise<void> {
    const { position, rule } = this.here;
    const request = { position, rule, limits: LIMITS };
    const { signal } = this.#stop;
    if (this.tool === 'grade') {
      const onProgress = (found: Grades): void => this.#showGrades(found, GROWTH_WORTH_KEEPING);
      this.#showGrades(await gradeMoves(engine, request, { signal, onProgress }), 1);
    } else if (this.tool === 'defend') {
      const onProgress = (found: Defences): void => {
        this.report = { kind: 'defences', found };
        if (found.threat.result !== 'win') this.stop();
      };
      onProgress(await listDefences(engine, request, { signal, onProgress }));
    } else {
      const stones = this.tool === 'balance' ? 1 : 2;
      const onProgress = (found: Balance): void => void (this.report = { kind: 'balance', found });
      onProgress(await findBalance(engine, { ...request, stones }, { signal, onProgress }));
    }
  }

  #showGrades({ moves, ungraded, nodes }: Grades, growthToKeep: number): void {
    const lines = moves.flatMap((grade) => [grade, ...grade.alike]).flatMap(linesOfGrade);
    const grading = { nodes, lines, engine: THIS_ENGINE };
    this.report = { kind: 'grades', grading };
    const kept = this.here.findings.grading;
    const keptNodes = kept?.engine === THIS_ENGINE ? kept.nodes : 0;
    if (ungraded.length === 0 && nodes > growthToKeep * keptNodes)
      this.here.add({ grading, proofs: lines.filter(isWin).slice(0, 1) });
  }
}
