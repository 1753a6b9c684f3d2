// A search or a solve that is aborted while it waits for its turn must not go on waiting, since the
// call ahead of it may never end. It is answered here, without the engine.
import { bestFirst } from '../../base/best-first.ts';
import { ATTACK_NAMES, attackAt } from '../../rules/attacks.ts';
import { legalPoints } from '../../rules/foul.ts';
import { centreOf, distanceBetween, type Point } from '../../rules/point.ts';
import { type Colour, emptyPoints, opponentOf } from '../../rules/position.ts';
import type { SearchRequest, SearchResult, Solution, SolveRequest } from '../api.ts';
import { checkRequest, checkSolveRequest } from '../validate.ts';

const WEAKEST_FIRST = Object.keys(ATTACK_NAMES).reverse();

/** Makes or blocks the strongest attack, and otherwise plays near the last stone. */
export function unstartedSearch(request: SearchRequest): SearchResult {
  const position = checkRequest(request);
  const { rule, exclude = [] } = request;
  const allowed = (points: Point[]): Point[] => points.filter((point) => !exclude.includes(point));
  const legal = allowed(legalPoints(position, rule));
  const last = [...position.stones.keys()].at(-1) ?? centreOf(position.size);
  const strength = (point: Point, colour: Colour): number =>
    WEAKEST_FIRST.indexOf(attackAt(position, rule, point, colour) ?? '');
  const [move] = bestFirst(legal.length > 0 ? legal : allowed(emptyPoints(position)), (point) => {
    const [own, block] = [
      strength(point, position.toMove),
      strength(point, opponentOf(position.toMove)),
    ];
    return Math.max(own + 0.5, block) - distanceBetween(point, last) / 100;
  });
  return { move, depth: 0, nodes: 0, ms: 0, lines: [{ moves: [move], score: 0, winRate: 0.5 }] };
}

export function unstartedSolve(request: SolveRequest): Solution {
  checkSolveRequest(request);
  return { result: 'unknown', line: [], nodes: 0, ms: 0 };
}
