import type {
  Engine,
  SearchControls,
  SearchLimits,
  SearchRequest,
  SearchResult,
} from '../../engine/api.ts';
import type { GameState } from '../../game/state.ts';
import type { Point } from '../../rules/point.ts';
import { afterMove, emptyPoints, type Position } from '../../rules/position.ts';
import type { Rule } from '../../rules/rule.ts';
import { equivalentPoints } from '../../rules/symmetry.ts';
import { shareOfTime } from '../time-budget.ts';

/** The engine and the limits for one decision. All of that decision's searches share the time. */
export interface Searcher extends SearchControls {
  readonly engine: Pick<Engine, 'search'>;
  readonly rule: Rule;
  readonly limits: SearchLimits;
}

/** Below this a search says little, and the cost of starting it could overrun the clock. */
const SHORTEST_SEARCH_MS = 8;

/** For one of several equal parts of a decision. */
export function withShareOfTime(searcher: Searcher, parts: number): Searcher {
  return { ...searcher, limits: shareOfTime(searcher.limits, parts) };
}

export function affordableSearches({ limits }: Searcher): number {
  return Math.max(1, Math.floor((limits.timeMs ?? Infinity) / SHORTEST_SEARCH_MS));
}

export function analyse(
  { engine, rule, limits, signal, onProgress }: Searcher,
  position: Position,
  extra: Pick<SearchRequest, 'lines' | 'exclude'> = {},
): Promise<SearchResult> {
  return engine.search({ position, rule, limits, analyse: true, ...extra }, { signal, onProgress });
}

/** Black's expected result, when Black will have to offer this many fifth moves. */
export async function blackRate(
  searcher: Searcher,
  position: Position,
  offers = 1,
): Promise<number> {
  if (offers > 1) return Math.min(...(await fifthMoveRates(searcher, position, offers)));
  const [{ winRate }] = (await analyse(searcher, position)).lines;
  return position.toMove === 'black' ? winRate : 1 - winRate;
}

/**
 * Black's expected result after each of its best distinct fifth moves, best first. White keeps the
 * worst offer, so the nth rate is the worth of offering n. A missing fourth move is searched for.
 */
export async function fifthMoveRates(
  searcher: Searcher,
  position: Position,
  count: number,
): Promise<number[]> {
  if (position.toMove === 'white') {
    const { move } = await analyse(withShareOfTime(searcher, 2), position);
    return fifthMoveRates(withShareOfTime(searcher, 2), afterMove(position, move), count);
  }
  const exclude = mirrorImages(position);
  const { lines } = await analyse(searcher, position, { lines: count, exclude });
  return lines.map(({ winRate }) => winRate);
}

/** Excluding these leaves one point of each set of equivalent points. */
export function mirrorImages(position: Position): Point[] {
  return emptyPoints(position).filter((point) =>
    equivalentPoints(position, point).some((other) => other < point),
  );
}

/** How many fifth moves Black is bound to offer. One, while the number is still open. */
export function offersAhead({ stages, declared }: GameState): number {
  const stage = stages.find(({ kind }) => kind === 'offer');
  return (stage?.kind === 'offer' && (stage.count ?? declared)) || 1;
}
