import { LONGEST_LINE } from '../../lib/book/line.ts';
import { REST_MARGIN } from '../../lib/book/minimax.ts';
import { isProven } from '../../lib/engine/lines.ts';
import { type Entry, scoreOfMoveTo } from './tree.ts';

// A line's cost is the score that its two players give up, plus these. They make a long best line
// give way to a short one that is nearly as good.
const COST_OF_A_PLY = 12;
const COST_OF_A_NEW_MOVE = 20;

interface Frontier {
  readonly path: readonly Entry[];
  readonly cost: number;
}

/** The way to the position below this one whose other moves are the likeliest to change its value. */
export function cheapestFrontier(entry: Entry): Frontier | undefined {
  if (isProven(entry.score)) return undefined;
  let cheapest: Frontier | undefined;
  if (!isProven(entry.restScore) && entry.line.length < LONGEST_LINE - 1) {
    const widening = entry.restMove === undefined ? COST_OF_A_NEW_MOVE : 0;
    cheapest = { path: [entry], cost: Math.max(0, entry.score - entry.restScore) + widening };
  }
  for (const branch of entry.branches) {
    const below = cheapestFrontier(branch.entry);
    if (!below) continue;
    const cost = below.cost + COST_OF_A_PLY + entry.score - scoreOfMoveTo(branch.entry);
    if (cost < (cheapest?.cost ?? Infinity)) cheapest = { path: [entry, ...below.path], cost };
  }
  return cheapest;
}

/** Its branches have turned out worse than its search thought, so another move may be the best. */
export function isUnsettled({ branches, restMove, restScore, restNodes }: Entry): boolean {
  if (restMove !== undefined || restNodes === 0) return false;
  return branches.every(({ entry }) => scoreOfMoveTo(entry) < restScore - REST_MARGIN);
}
