import type {
  SearchControls,
  SearchLimits,
  SearchReport,
  SearchRequest,
  SearchResult,
} from '../api.ts';
import type { Connection } from './connection.ts';
import { KILL_AFTER_MS, type StopSwitch } from './stop.ts';

/** This long after an abort, the last progress stands in for the worker's own answer. */
const ANSWER_AFTER_MS = 35;
/** A search that is tried again gets this much time even when its limit has passed. */
const SHORTEST_RETRY_MS = 100;

function limitsAfter(limits: SearchLimits, spentMs: number): SearchLimits {
  const left = (ms: number): number => Math.max(ms - spentMs, Math.min(ms, SHORTEST_RETRY_MS));
  const { timeMs, clock } = limits;
  return {
    ...limits,
    ...(timeMs && { timeMs: left(timeMs) }),
    ...(clock && { clock: { ...clock, remainingMs: left(clock.remainingMs) } }),
  };
}

/** One search as its caller sees it, however many workers it takes. */
export class RemoteSearch {
  /** Resolves only when an aborted search has to be answered without the worker. */
  readonly standIn: Promise<SearchResult>;
  readonly #request: SearchRequest;
  readonly #controls: SearchControls;
  #resolveStandIn!: (result: SearchResult) => void;
  #best: SearchResult | undefined;
  #answered = false;
  #startedAt: number | undefined;

  constructor(request: SearchRequest, controls: SearchControls) {
    this.#request = request;
    this.#controls = controls;
    this.standIn = new Promise((resolve) => (this.#resolveStandIn = resolve));
  }

  /** Runs the search on one worker. If that one dies, call it again with another. */
  async attempt(
    connection: Connection,
    stopSwitch: StopSwitch,
    patienceMs: number,
  ): Promise<SearchResult> {
    const { signal } = this.#controls;
    const request = this.#remainingRequest();
    const timers: ReturnType<typeof setInterval>[] = [];
    const stop = (): void => {
      stopSwitch.stop();
      // These timers repeat, because both must wait for the first progress report.
      timers.push(
        setInterval(() => this.#answerFromProgress(), ANSWER_AFTER_MS),
        setInterval(() => this.#answered && connection.kill('it did not stop'), KILL_AFTER_MS),
      );
    };
    if (signal?.aborted) stop();
    signal?.addEventListener('abort', stop);
    try {
      return await connection.call((service) => service.search(request, stopSwitch.token), {
        patienceMs,
        onProgress: (report) => this.#report(report),
      });
    } catch (error) {
      if (signal?.aborted && this.#best) return this.#best;
      throw error;
    } finally {
      signal?.removeEventListener('abort', stop);
      timers.forEach((timer) => clearInterval(timer));
      stopSwitch.stop();
    }
  }

  #remainingRequest(): SearchRequest {
    const request = this.#request;
    if (this.#startedAt === undefined || !request?.limits) {
      this.#startedAt = performance.now();
      return request;
    }
    const spentMs = Math.ceil(performance.now() - this.#startedAt);
    return { ...request, limits: limitsAfter(request.limits, spentMs) };
  }

  #report(report: SearchReport): void {
    if (this.#answered) return;
    const move = report.lines[0].moves.at(0);
    if (move) this.#best = { ...report, move };
    this.#controls.onProgress?.(report);
  }

  #answerFromProgress(): void {
    if (!this.#best) return;
    this.#answered = true;
    this.#resolveStandIn(this.#best);
  }
}
