import type { Backend, Engine, EngineOptions } from '../../../lib/engine/api.ts';

/** The app's one engine. It is downloaded when first asked for, and kept between games. */
class SharedEngine {
  /** The build in use, once the engine has started. */
  backend: Backend | undefined = $state();
  #started: { threads: number; hashMb: number | undefined; engine: Promise<Engine> } | undefined;
  #idleWork: AbortController | undefined;

  /** Interrupts any idle work. Without a count of threads, whichever engine is running will do. */
  take(threads?: number, hashMb?: number): Promise<Engine> {
    this.#idleWork?.abort();
    const running = this.#started;
    const suits =
      threads === undefined || (running?.threads === threads && running.hashMb === hashMb);
    if (running && suits) return running.engine;
    const options = { threads: threads ?? 1, hashMb };
    this.#started = { ...options, engine: this.#start(options, running?.engine) };
    return this.#started.engine;
  }

  /** Runs work that ends with the signal, or as soon as anything else takes the engine. */
  async whileIdle(
    signal: AbortSignal,
    work: (engine: Engine, signal: AbortSignal) => Promise<unknown>,
  ): Promise<void> {
    const starting = this.take();
    const idleWork = (this.#idleWork = new AbortController());
    signal.addEventListener('abort', () => idleWork.abort());
    const engine = await starting;
    if (!idleWork.signal.aborted) await work(engine, idleWork.signal);
  }

  async #start(options: EngineOptions, previous: Promise<Engine> | undefined): Promise<Engine> {
    try {
      await previous?.then((engine) => engine.dispose());
      const { createEngine } = await import('../../../platform/browser/index.ts');
      const engine = await createEngine(options);
      this.backend = engine.backend;
      return engine;
    } catch (error) {
      this.#started = undefined;
      throw error;
    }
  }
}

export const sharedEngine = new SharedEngine();
