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

/** What one decision may use. Its searches share the time. */
export interface Judge extends SearchControls {
  readonly engine: Engine;
  readonly rule: Rule;
  readonly limits: SearchLimits;
}

/** Below this a search says little, and the cost of starting it could overrun the clock. */
const SHORTEST_SEARCH_MS = 8;

/** The judge for one of several equal parts of a decision. */
export function shared(judge: Judge, parts: number): Judge {
  return { ...judge, limits: shareOfTime(judge.limits, parts) };
}

export function affordableSearches({ limits }: Judge): number {
  return Math.max(1, Math.floor((limits.timeMs ?? Infinity) / SHORTEST_SEARCH_MS));
}

export function analyse(
  { engine, rule, limits, signal, onProgress }: Judge,
  position: Position,
  extra: Pick<SearchRequest, 'lines' | 'exclude'> = {},
): Promise<SearchResult> {
  return engine.search({ position, rule, limits, analyse: true, ...extra }, { signal, onProgress });
}

/** Black's expected result, when Black will have to offer this many fifth moves. */
export async function blackRate(judge: Judge, position: Position, offers = 1): Promise<number> {
  if (offers > 1) return Math.min(...(await fifthMoveRates(judge, position, offers)));
  const [{ winRate }] = (await analyse(judge, position)).lines;
  return position.toMove === 'black' ? winRate : 1 - winRate;
}

/**
 * Black's expected result after each of its best distinct fifth moves, best first. White keeps the
 * worst offer, so the nth rate is the worth of offering n. A missing fourth move is searched for.
 */
export async function fifthMoveRates(
  judge: Judge,
  position: Position,
  count: number,
): Promise<number[]> {
  if (position.toMove === 'white') {
    const { move } = await analyse(shared(judge, 2), position);
    return fifthMoveRates(shared(judge, 2), afterMove(position, move), count);
  }
  const exclude = mirrorImages(position);
  const { lines } = await analyse(judge, position, { lines: count, exclude });
  return lines.map(({ winRate }) => winRate);
}

/** Excluding these leaves one point of each set of equivalent points. */
function mirrorImages(position: Position): Point[] {
  return emptyPoints(position).filter((point) =>
    equivalentPoints(position, point).some((other) => other < point),
  );
}

/** How many fifth moves Black is bound to offer. One, while the number is still open. */
export function offersAhead({ stages, declared }: GameState): number {
  const stage = stages.find(({ kind }) => kind === 'offer');
  return (stage?.kind === 'offer' && (stage.count ?? declared)) || 1;
}
