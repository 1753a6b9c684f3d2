import { explainMove } from '../../../lib/review/hint.ts';
import type { Purpose } from '../../../lib/review/reason.ts';
import { judgeRetry, type JudgedRetry } from '../../../lib/review/retry.ts';
import type { JudgedMove } from '../../../lib/review/review.ts';
import type { Point } from '../../../lib/rules/point.ts';
import type { Move, Position } from '../../../lib/rules/position.ts';
import type { Rule } from '../../../lib/rules/rule.ts';
import type { SharedEngine } from '../../model/engine/shared-engine.svelte.ts';

export type Attempt =
  | { readonly state: 'asking' | 'failed' }
  | { readonly state: 'judging'; readonly move: Point }
  | { readonly state: 'wrong'; readonly move: Point; readonly judged: JudgedRetry }
  /** The purpose comes a moment later. */
  | { readonly state: 'right' | 'revealed'; readonly move: Move; readonly purpose?: Purpose };

type Helper = Pick<SharedEngine, 'forHelp'>;
type Game = { readonly rule: Rule; readonly positions: readonly Position[] };

/** "Learn from your mistakes": a side's errors, each to be played again. */
export class Practice {
  readonly errors: readonly JudgedMove[];
  index: number = $state(0);
  attempt: Attempt = $state.raw({ state: 'asking' });
  /** How many were put right without the answer being shown. */
  found: number = $state(0);
  isOver: boolean = $state(false);
  readonly #engine: Helper;
  readonly #game: Game;
  #running = new AbortController();

  /** There must be at least one error. */
  constructor(
    engine: Helper,
    game: Game,
    errors: readonly JudgedMove[],
    { done, found } = { done: 0, found: 0 },
  ) {
    this.#engine = engine;
    this.#game = game;
    this.errors = errors;
    this.index = Math.min(done, errors.length - 1);
    this.isOver = done >= errors.length;
    this.found = Math.min(found, this.done);
  }

  /** How many errors are behind. */
  get done(): number {
    return this.isOver ? this.errors.length : this.index;
  }

  get error(): JudgedMove {
    return this.errors[this.index];
  }

  /** Before the error. */
  get position(): Position {
    return this.#game.positions[this.error.number - 1];
  }

  get isAnswered(): boolean {
    return this.attempt.state === 'right' || this.attempt.state === 'revealed';
  }

  get canPlay(): boolean {
    return !this.isOver && !this.isAnswered && this.attempt.state !== 'judging';
  }

  async play(move: Point): Promise<void> {
    if (!this.canPlay || this.position.stones.has(move)) return;
    const signal = this.#begin({ state: 'judging', move });
    const retry = { position: this.position, rule: this.#game.rule, error: this.error, move };
    const judged = await this.#engine
      .forHelp()
      .then((engine) => judgeRetry(engine, retry, { signal }))
      .catch(() => undefined);
    if (signal.aborted) return;
    if (!judged?.isAccepted) {
      this.attempt = judged ? { state: 'wrong', move, judged } : { state: 'failed' };
      return;
    }
    this.found += 1;
    await this.#answer('right', move);
  }

  reveal(): Promise<void> {
    return this.#answer('revealed', this.error.best);
  }

  /** Takes back a wrong move. */
  retry(): void {
    this.#begin({ state: 'asking' });
  }

  next(): void {
    this.retry();
    if (this.index + 1 < this.errors.length) this.index += 1;
    else this.isOver = true;
  }

  stop(): void {
    this.#running.abort();
  }

  /** Ends whatever the engine was asked before, so that a late answer cannot land. */
  #begin(attempt: Attempt): AbortSignal {
    this.stop();
    this.#running = new AbortController();
    this.attempt = attempt;
    return this.#running.signal;
  }

  async #answer(state: 'right' | 'revealed', move: Move): Promise<void> {
    const signal = this.#begin({ state, move });
    if (move === 'pass') return;
    const query = { position: this.position, rule: this.#game.rule, move };
    const purpose = await this.#engine
      .forHelp()
      .then((engine) => explainMove(engine, query, { signal }))
      .catch(() => undefined);
    if (!signal.aborted) this.attempt = { state, move, purpose };
  }
}
