import type { Engine, Solution, SolveMode } from '../../../lib/engine/api.ts';
import type { PlayedFoul } from '../../../lib/game/result.ts';
import { forcedFoul } from '../../../lib/review/threats.ts';
import { afterMove, type Colour, type Position } from '../../../lib/rules/position.ts';
import type { Rule } from '../../../lib/rules/rule.ts';
import type { PositionAnalysis } from './position-analysis.svelte.ts';
import type { Study } from './study.svelte.ts';

export type Finding =
  | { readonly kind: 'proof'; readonly mode: SolveMode; readonly solution: Solution }
  | { readonly kind: 'refuted'; readonly moves: number; readonly foul?: PlayedFoul }
  | { readonly kind: 'failed' };

const LIMITS = { timeMs: 60_000 };
/** An answer to a defence should not wait out the minute for a shorter win. */
const SHORTEN = { nodes: 1_000_000 };
/** A proof is on the board while it is shortened, so that can go on for longer. */
const SHORTEN_SHOWN = { nodes: 10_000_000 };

/** The solver at the analysis board. Make it while a component starts: it stops with it. */
export class Prover {
  /** What the solver has found for the position on the board. */
  finding: Finding | undefined = $state.raw();
  /** The side whose proof is on trial. The solver answers each defence for it. */
  attacker: Colour | undefined = $state();
  #running = $state.raw<AbortController>();
  /** What to show once the move that the solver is playing is on the board. */
  #afterMove: Finding | undefined;
  #mustAnswer = false;
  readonly #study: Study;
  readonly #takeEngine: () => Promise<Engine>;
  readonly #here: () => Pick<PositionAnalysis, 'add'>;

  constructor(
    study: Study,
    takeEngine: () => Promise<Engine>,
    here: () => Pick<PositionAnalysis, 'add'>,
  ) {
    this.#here = here;
    this.#takeEngine = takeEngine;
    this.#study = study;
    const rule = $derived(study.game.rule);
    $effect(() => {
      void [study.position, rule];
      [this.finding, this.#afterMove] = [this.#afterMove, undefined];
      if (this.#mustAnswer) queueMicrotask(() => void this.#refute());
      this.#mustAnswer = false;
      return () => this.cancel();
    });
  }

  get isBusy(): boolean {
    return this.#running !== undefined;
  }

  cancel(): void {
    this.#running?.abort();
  }

  /** Ends the search and the trial, for when the solver is out of sight. */
  leave(): void {
    this.attacker = undefined;
    this.cancel();
    this.#running = undefined;
  }

  /** The first proof is the `finding` at once, and the solver stays busy while it shortens it. */
  prove(mode: SolveMode): Promise<void> {
    this.attacker = undefined;
    const query = { ...this.#query, mode };
    return this.#run(async (engine, signal) => {
      const solution = await engine.solve({ ...query, shorten: false }, { signal });
      const first = { kind: 'proof', mode, solution } as const;
      if (solution.result !== 'win' || solution.shortest || signal.aborted) return first;
      this.finding = first;
      const second = await engine.solve({ ...query, shorten: SHORTEN_SHOWN }, { signal });
      const isBetter =
        second.result === 'win' && (second.shortest || second.line.length < solution.line.length);
      if (!isBetter) return first;
      // A new array would start the same line playing again.
      const line = second.line.join() === solution.line.join() ? solution.line : second.line;
      return { ...first, solution: { ...second, line } };
    });
  }

  /** What Black's only block would be, if a line from the position on the board ends in a foul. */
  foulEnding({ line, ending }: Solution): PlayedFoul | undefined {
    const { position, rule } = this.#query;
    return ending === 'forced-foul'
      ? forcedFoul(line.reduce(afterMove, position), rule)
      : undefined;
  }

  /** Plays the proof's first move, and from then on answers whatever the person tries. */
  startTrial({ line }: Solution): void {
    this.attacker = this.#study.position.toMove;
    this.#study.play(line[0]);
  }

  /** Call it when the person has played a move. */
  noteMove(): void {
    const { position, isOver } = this.#study;
    this.#mustAnswer = position.toMove === this.attacker && !isOver;
  }

  get #query(): { position: Position; rule: Rule; limits: typeof LIMITS } {
    return { position: this.#study.position, rule: this.#study.game.rule, limits: LIMITS };
  }

  async #refute(): Promise<void> {
    await this.#run(async (engine, signal) => {
      const query = { ...this.#query, shorten: SHORTEN };
      const fours = await engine.solve({ ...query, mode: 'vcf' }, { signal });
      const solution =
        fours.result === 'win' ? fours : await engine.solve({ ...query, mode: 'vct' }, { signal });
      return { kind: 'proof', mode: 'vct', solution };
    });
    if (this.finding?.kind !== 'proof' || this.finding.solution.result !== 'win') return;
    const { solution } = this.finding;
    this.#afterMove = {
      kind: 'refuted',
      moves: solution.line.length,
      foul: this.foulEnding(solution),
    };
    this.#study.play(solution.line[0]);
  }

  async #run(work: (engine: Engine, signal: AbortSignal) => Promise<Finding>): Promise<void> {
    this.cancel();
    const { position } = this.#study;
    const here = this.#here();
    const running = (this.#running = new AbortController());
    this.finding = undefined;
    const finding = await this.#takeEngine()
      .then((engine) => work(engine, running.signal))
      .catch((): Finding => ({ kind: 'failed' }));
    if (finding.kind === 'proof' && finding.solution.result === 'win') {
      const { line: moves, ending } = finding.solution;
      // A four that cannot be blocked still leaves Black a move, and White the five.
      const winIn = moves.length + (ending === 'forced-foul' ? 2 : 0);
      here.add({ proofs: [{ moves, winRate: 1, winIn }] });
    }
    if (this.#running !== running) return;
    this.#running = undefined;
    if (this.#study.position === position) this.finding = finding;
  }
}
