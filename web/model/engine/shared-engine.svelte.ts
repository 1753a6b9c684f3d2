import type { Backend, Engine, EngineOptions } from '../../../lib/engine/api.ts';

type CreateEngine = (options: EngineOptions) => Promise<Engine>;

/** The app's one engine. It is downloaded when first asked for, and kept between games. */
export class SharedEngine {
  /** The build in use, once the engine has started. */
  backend: Backend | undefined = $state();
  #started: { threads: number; hashMb: number | undefined; engine: Promise<Engine> } | undefined;
  #idleWork: AbortController | undefined;
  readonly #create: CreateEngine;
  readonly #liveGame: { readonly id: string | undefined };

  constructor(create: CreateEngine, liveGame: { readonly id: string | undefined }) {
    this.#create = create;
    this.#liveGame = liveGame;
  }

  /** True while the person has a live online game, in any tab. */
  get isHelpOff(): boolean {
    return this.#liveGame.id !== undefined;
  }

  /** For a hint, an analysis, a review or a puzzle. This is the gate that keeps online play fair. */
  async forHelp(threads?: number, hashMb?: number): Promise<Engine> {
    if (this.isHelpOff) throw new Error('Engine help is off during an online game.');
    return this.forOpponent(threads, hashMb);
  }

  /** Interrupts any idle work. Without a count of threads, whichever engine is running will do. */
  forOpponent(threads?: number, hashMb?: number): Promise<Engine> {
    this.#idleWork?.abort();
    const running = this.#started;
    const suits =
      threads === undefined || (running?.threads === threads && running.hashMb === hashMb);
    if (running && suits) return running.engine;
    const options = { threads: threads ?? 1, hashMb };
    this.backend = undefined;
    this.#started = { ...options, engine: this.#start(options, running?.engine) };
    return this.#started.engine;
  }

  /** Runs work that ends with the signal, or as soon as anything else takes the engine. */
  async whileIdle(
    signal: AbortSignal,
    work: (engine: Engine, signal: AbortSignal) => Promise<unknown>,
  ): Promise<void> {
    const starting = this.forOpponent();
    const idleWork = (this.#idleWork = new AbortController());
    signal.addEventListener('abort', () => idleWork.abort());
    const engine = await starting;
    if (!idleWork.signal.aborted) await work(engine, idleWork.signal);
  }

  async #start(options: EngineOptions, previous: Promise<Engine> | undefined): Promise<Engine> {
    try {
      await previous?.then((engine) => engine.dispose());
      // The build for threads is a further download, which may be out of reach.
      const engine = await this.#create(options).catch((error: unknown) =>
        options.threads === 1 ? Promise.reject(error) : this.#create({ ...options, threads: 1 }),
      );
      this.backend = engine.backend;
      return engine;
    } catch (error) {
      this.#started = undefined;
      throw error;
    }
  }
}
