import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Engine } from '../../lib/engine/api.ts';

export interface Resources {
  readonly threads: number;
  readonly hashMb: number;
}

type StartEngine = (resources: Resources) => Promise<Engine>;

/**
 * A change of threads or memory needs a new engine. A manager may ask for one just before a move,
 * so the new engine starts in the background, and the old one plays on until it is ready.
 */
export class EngineSlot {
  /** The most of its table that an engine may use. A change takes effect at once. */
  tableMb: number = Infinity;
  readonly #start: StartEngine;
  #engine: Engine;
  #running: Resources;
  #wanted: Resources;
  #next?: Promise<Engine | undefined>;

  static async open(start: StartEngine, resources: Resources): Promise<EngineSlot> {
    return new EngineSlot(start, await start(resources), resources);
  }

  private constructor(start: StartEngine, engine: Engine, resources: Resources) {
    this.#start = start;
    this.#engine = engine;
    this.#running = this.#wanted = resources;
  }

  /** Without resources, the running engine stays. */
  request(resources: Resources = this.#running): void {
    if (isDeepStrictEqual(resources, this.#wanted)) return;
    this.#wanted = resources;
    this.#discardNext();
    if (isDeepStrictEqual(resources, this.#running)) return;
    // Waiting a turn lets a run of INFO lines start one engine and not several.
    this.#next = nextTurn().then(() =>
      this.#wanted === resources ? this.#start(resources) : undefined,
    );
    // `take` reports a failure.
    this.#next.catch(() => undefined);
  }

  /** Waits this long, at most, for a new engine. If that fails to start, the old one stays. */
  async take(patienceMs: number = Infinity): Promise<Engine> {
    const engine = await this.#newest(patienceMs);
    const { tableMb } = this;
    return {
      ...engine,
      search: (request, controls) => engine.search({ ...request, tableMb }, controls),
      solve: (request, controls) => engine.solve({ ...request, tableMb }, controls),
    };
  }

  async #newest(patienceMs: number): Promise<Engine> {
    if (!this.#next) return this.#engine;
    let timer: NodeJS.Timeout | undefined;
    const impatience = new Promise<undefined>((resolve) => {
      if (patienceMs < Infinity) timer = setTimeout(() => resolve(undefined), patienceMs);
    });
    try {
      const next = await Promise.race([this.#next, impatience]);
      if (next) {
        void this.#engine.dispose();
        [this.#engine, this.#running, this.#next] = [next, this.#wanted, undefined];
      }
      return this.#engine;
    } catch (error) {
      this.#next = undefined;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  close(): Promise<void> {
    this.#discardNext();
    return this.#engine.dispose();
  }

  #discardNext(): void {
    this.#next?.then((unwanted) => unwanted?.dispose()).catch(() => undefined);
    this.#next = undefined;
  }
}
