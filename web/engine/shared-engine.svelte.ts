import type { Backend, Engine } from '../../lib/engine/api.ts';

/** The app's one engine. It is downloaded when first asked for, and kept between games. */
class SharedEngine {
  /** The build in use, once the engine has started. */
  backend: Backend | undefined = $state();
  #started: { threads: number; engine: Promise<Engine> } | undefined;
  #idleWork: AbortController | undefined;

  /** Interrupts any idle work. Without a count of threads, whichever engine is running will do. */
  take(threads: number = this.#started?.threads ?? 1): Promise<Engine> {
    this.#idleWork?.abort();
    if (this.#started?.threads !== threads) {
      const previous = this.#started?.engine;
      this.#started = { threads, engine: this.#start(threads, previous) };
    }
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

  async #start(threads: number, previous: Promise<Engine> | undefined): Promise<Engine> {
    try {
      await previous?.then((engine) => engine.dispose());
      const { createEngine } = await import('../../platform/browser/index.ts');
      const engine = await createEngine({ threads });
      this.backend = engine.backend;
      return engine;
    } catch (error) {
      this.#started = undefined;
      throw error;
    }
  }
}

export const sharedEngine = new SharedEngine();
