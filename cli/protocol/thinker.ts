import type { Book } from '../../lib/book/book.ts';
import type { Engine, SearchLimits } from '../../lib/engine/api.ts';
import type { Action } from '../../lib/game/action.ts';
import { TOP_LEVEL } from '../../lib/players/levels.ts';
import type { Opponent } from '../../lib/players/opponent.ts';
import { findWin } from '../../lib/rules/five.ts';
import { isLegal } from '../../lib/rules/foul.ts';
import type { Point } from '../../lib/rules/point.ts';
import { DEFAULT_SIZE, emptyPoints, isFull, type Position } from '../../lib/rules/position.ts';
import { MAX_SEED } from '../flags.ts';
import { type Analysis, playingAs } from './analyses.ts';
import type { BookSource } from './book-source.ts';
import type { EngineSlot } from './engine-slot.ts';
import { type Info, withoutClock } from './info.ts';
import { type MemoryPlan, planMemory, residentMb } from './memory.ts';
import type { OpeningQuestion } from './opening.ts';
import { Reporter } from './reporter.ts';

/** How much of a move's time may go on waiting for an engine with new resources. */
const WAITING_SHARE = 1 / 4;
/** Enough to find the most stubborn move, when an analysis has found that all of them lose. */
const LAST_RESORT: SearchLimits = { nodes: 2000 };

interface Setup {
  /** Full strength if absent. */
  readonly opponent?: Opponent;
  /** Random in each game if absent. */
  readonly seed?: number;
  readonly threads: number;
  readonly openBook: BookSource;
  /** Chooses between speed and memory. It is called before real work, when the limit is known. */
  readonly tuneV8?: (isTight: boolean) => void;
}

/** Turns a position and the manager's settings into a decision, in time. */
export class Thinker {
  readonly #slot: EngineSlot;
  readonly #info: Info;
  readonly #setup: Setup;
  readonly #say: (line: string) => void;
  readonly #startMb = residentMb();
  #seed = 0;
  #plan?: MemoryPlan;
  #lastWarning?: string;

  constructor(slot: EngineSlot, info: Info, setup: Setup, say: (line: string) => void) {
    this.#slot = slot;
    this.#info = info;
    this.#setup = setup;
    this.#say = say;
    this.#drawSeed();
  }

  /** Starts on any change of threads or memory at once, since the clock may not be running yet. */
  prepare(): void {
    const wanted = this.#info.resources(this.#setup.threads);
    const plan = planMemory(wanted, this.#info.maxMemoryMb, this.#startMb, residentMb());
    this.#slot.request(plan.resources);
    this.#slot.tableMb = plan.tableMb;
    this.#plan = plan;
  }

  async forget(): Promise<void> {
    await (await this.#slot.take()).clear();
  }

  async newGame(size: number): Promise<void> {
    await this.forget();
    // This is off the clock. But a manager that has sent no INFO yet may still name a small limit.
    const { opponent = TOP_LEVEL } = this.#setup;
    if (this.#plan && opponent === TOP_LEVEL) await this.#book(size);
    this.#info.resetClock();
    this.#drawSeed();
  }

  async move(position: Position, exclude: readonly Point[], signal: AbortSignal): Promise<Point> {
    // Yixin-Board never says that a new game has begun.
    if (position.stones.size <= 1) this.#drawSeed();
    const { opponent } = this.#setup;
    const seed = this.#seed;
    const play = playingAs(opponent, seed, (limits) => this.#book(position.size, limits));
    return (await this.analyse(play, position, exclude, signal))[0];
  }

  /** Gives one move or more. An analysis is at full strength, whatever the level. */
  analyse(
    analysis: Analysis,
    position: Position,
    exclude: readonly Point[],
    signal: AbortSignal,
  ): Promise<readonly Point[]> {
    if (isFull(position)) throw new Error('The board is full.');
    const { rule } = this.#info;
    const query = { position, rule, exclude };
    const reporter = new Reporter(position.size, this.#info, signal, this.#say);
    return this.#onTheClock(async (engine, limitsNow) => {
      // The protocol has no way to say that the game is over, and the library will not search on.
      if (findWin(position, rule)) {
        const points = emptyPoints(position).filter((point) => !exclude.includes(point));
        return [points.find((point) => isLegal(position, rule, point)) ?? points[0]];
      }
      const moves = await analysis({ engine, query, limitsNow, signal, reporter });
      if (moves.length > 0) return moves;
      return [(await engine.search({ ...query, limits: LAST_RESORT })).move];
    });
  }

  openingTurn(question: OpeningQuestion, stop: AbortSignal): Promise<Action[]> {
    if (question.actions.length === 0) this.#drawSeed();
    const { opponent = TOP_LEVEL } = this.#setup;
    const rule = question.opening === 'soosyrv-8' ? 'renju' : this.#info.rule;
    return this.#onTheClock(async (engine, limitsNow) => {
      // Most games have no opening rule, and so need no memory for the referee.
      const { decideTurn } = await import('./opening-turn.ts');
      const book = await this.#book(question.size, limitsNow());
      const limits = withoutClock(limitsNow());
      // Dozens of short searches can each run a little over their share.
      const deadline = limits.timeMs === undefined ? [] : [AbortSignal.timeout(limits.timeMs)];
      const signal = AbortSignal.any([stop, ...deadline]);
      return decideTurn(
        engine,
        opponent,
        { ...question, rule },
        { seed: this.#seed, book, limits, signal },
      );
    });
  }

  async #book(size: number, limits: SearchLimits = {}): Promise<Book | undefined> {
    if (size !== DEFAULT_SIZE || this.#plan?.isTight) return undefined;
    this.#setup.tuneV8?.(false);
    return this.#setup.openBook(withoutClock(limits).timeMs);
  }

  #drawSeed(): void {
    this.#seed = this.#setup.seed ?? Math.floor(Math.random() * MAX_SEED);
  }

  async #onTheClock<T>(
    decide: (engine: Engine, limitsNow: () => SearchLimits) => Promise<T>,
  ): Promise<T> {
    const startedAt = performance.now();
    const spentMs = (): number => performance.now() - startedAt;
    this.#setup.tuneV8?.(this.#plan?.isTight ?? false);
    // An ERROR would lose the game for certain, and the manager may count memory another way.
    const warning = this.#plan?.warning;
    if (warning && warning !== this.#lastWarning) this.#say(`MESSAGE ${warning}`);
    this.#lastWarning = warning;
    const { timeMs = Infinity, clock } = this.#info.limits(0);
    const availableMs = Math.min(timeMs, clock?.remainingMs ?? Infinity);
    const engine = await this.#slot.take(availableMs * WAITING_SHARE);
    const decision = await decide(engine, () => this.#info.limits(spentMs()));
    this.#info.chargeMove(spentMs());
    return decision;
  }
}
