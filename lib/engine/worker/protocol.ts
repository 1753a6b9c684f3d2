import type { Result } from '../../base/result.ts';
import type {
  Engine,
  EngineOptions,
  MovePrior,
  PositionQuery,
  SearchReport,
  SearchRequest,
  SearchResult,
  Solution,
  SolveRequest,
} from '../api.ts';
import type { EngineError } from '../error.ts';
import type { StopToken } from './stop.ts';

export type EngineTraits = Pick<Engine, 'backend' | 'threads'>;

/** Comlink drops the class and the code of a thrown error, so an `EngineError` is returned. */
export type Reply<Value> = Result<Value, Pick<EngineError, 'code' | 'message'>>;

/** What the worker exposes through comlink. A call that rejects means that the engine is broken. */
export interface EngineService {
  start(options: EngineOptions): Promise<Reply<EngineTraits>>;
  search(request: SearchRequest, stop: StopToken): Promise<Reply<SearchResult>>;
  solve(request: SolveRequest, stop: StopToken): Promise<Reply<Solution>>;
  policy(query: PositionQuery): Promise<Reply<MovePrior[]>>;
  clear(): Promise<Reply<void>>;
  memoryBytes(): Promise<Reply<number>>;
}

/**
 * Sent during a search. Notices share the port with comlink's replies, which keeps them in order;
 * a proxied callback would have a port of its own, and could arrive after the result.
 */
export type Notice =
  { readonly notice: 'alive' } | { readonly notice: 'progress'; readonly report: SearchReport };

/** A searching worker sends a notice at least this often. */
export const HEARTBEAT_MS = 250;
