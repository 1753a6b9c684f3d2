import { randomInt } from 'node:crypto';
import type { Engine, SearchLimits, SearchReport } from '../../lib/engine/api.ts';
import { chooseMove } from '../../lib/players/choose-move.ts';
import { TOP_LEVEL } from '../../lib/players/levels.ts';
import type { Opponent } from '../../lib/players/opponent.ts';
import { findWin } from '../../lib/rules/five.ts';
import { isLegal } from '../../lib/rules/foul.ts';
import type { Point } from '../../lib/rules/point.ts';
import { emptyPoints, type Position } from '../../lib/rules/position.ts';
import { MAX_SEED } from '../flags.ts';
import type { EngineSlot } from './engine-slot.ts';
import type { Info } from './info.ts';
import { searchMessages } from './messages.ts';
import { swap2Stones } from './swap2.ts';

/** How much of a move's time may go on waiting for an engine with new resources. */
const WAITING_SHARE = 1 / 4;

interface Character {
  /** Full strength if absent. */
  readonly opponent?: Opponent;
  /** Random in each game if absent. */
  readonly seed?: number;
  readonly threads: number;
}

/** Turns a position and the manager's settings into a decision, in time. */
export class Thinker {
  readonly #slot: EngineSlot;
  readonly #info: Info;
  readonly #character: Character;
  readonly #say: (line: string) => void;
  #seed: number;

  constructor(slot: EngineSlot, info: Info, character: Character, say: (line: string) => void) {
    this.#slot = slot;
    this.#info = info;
    this.#character = character;
    this.#say = say;
    this.#seed = character.seed ?? randomInt(MAX_SEED);
  }

  /** Starts on any change of threads or memory at once, since the clock may not be running yet. */
  prepare(): void {
    this.#slot.request(this.#info.resources(this.#character.threads));
  }

  async forget(): Promise<void> {
    await (await this.#slot.take()).clear();
  }

  async newGame(): Promise<void> {
    await this.forget();
    this.#info.resetClock();
    this.#seed = this.#character.seed ?? randomInt(MAX_SEED);
  }

  /** The board must have an empty point. A request for `lines` is analysis, at full strength. */
  move(position: Position, signal: AbortSignal, lines?: number): Promise<Point> {
    const { rule } = this.#info;
    const { opponent } = this.#character;
    return this.#onTheClock(async (engine, limits) => {
      // The protocol has no way to say that the game is over, and the library will not search on.
      if (findWin(position, rule)) {
        const points = emptyPoints(position);
        return points.find((point) => isLegal(position, rule, point)) ?? points[0];
      }
      const seed = this.#seed;
      const controls = { signal, onProgress: (report: SearchReport) => this.#report(report) };
      if (opponent !== undefined && lines === undefined) {
        return chooseMove(engine, opponent, { position, rule }, { seed, limits, ...controls });
      }
      const purpose = lines === undefined ? { seed } : { lines, analyse: true };
      const result = await engine.search({ position, rule, limits, ...purpose }, controls);
      this.#report(result);
      return result.move;
    });
  }

  swap2(position: Position, stop: AbortSignal): Promise<Point[]> {
    const { opponent = TOP_LEVEL } = this.#character;
    const query = { position, rule: this.#info.rule };
    return this.#onTheClock((engine, limits) => {
      // Dozens of short searches can each run a little over their share.
      const deadline = limits.timeMs === undefined ? [] : [AbortSignal.timeout(limits.timeMs)];
      const signal = AbortSignal.any([stop, ...deadline]);
      return swap2Stones(engine, opponent, query, { seed: this.#seed, limits, signal });
    });
  }

  async #onTheClock<T>(decide: (engine: Engine, limits: SearchLimits) => Promise<T>): Promise<T> {
    const startedAt = performance.now();
    const spentMs = (): number => performance.now() - startedAt;
    const { timeMs = Infinity, clock } = this.#info.limits(0);
    const availableMs = Math.min(timeMs, clock?.remainingMs ?? Infinity);
    const engine = await this.#slot.take(availableMs * WAITING_SHARE);
    const decision = await decide(engine, this.#info.limits(spentMs()));
    this.#info.chargeMove(spentMs());
    return decision;
  }

  #report(report: SearchReport): void {
    searchMessages(report).forEach((line) => this.#say(line));
  }
}
