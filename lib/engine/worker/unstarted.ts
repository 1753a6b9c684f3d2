// A search or a solve that is aborted while it waits for its turn must not go on waiting, since the
// call ahead of it may never end. It is answered here, without the engine.
import { bestFirst } from '../../base/best-first.ts';
import { ATTACK_NAMES, attackAt } from '../../rules/attacks.ts';
import { isLegal } from '../../rules/foul.ts';
import { centreOf, distanceBetween, type Point } from '../../rules/point.ts';
import { type Colour, emptyPoints, opponentOf } from '../../rules/position.ts';
import type { SearchRequest, SearchResult, Solution, SolveRequest } from '../api.ts';
import { checkRequest, checkSolveRequest } from '../validate.ts';

const WEAKEST_FIRST = Object.keys(ATTACK_NAMES).reverse();
/** No attack is made further than this from every stone. */
const REACH = 2;

/** Makes or blocks the strongest attack, and otherwise plays near the last stone. */
export function unstartedSearch(request: SearchRequest): SearchResult {
  const position = checkRequest(request);
  const { rule, exclude = [] } = request;
  const stones = [...position.stones.keys()];
  const last = stones.at(-1) ?? centreOf(position.size);
  const strength = (point: Point, colour: Colour): number =>
    WEAKEST_FIRST.indexOf(attackAt(position, rule, point, colour) ?? '');
  const urgency = (point: Point): number =>
    stones.some((stone) => distanceBetween(point, stone) <= REACH)
      ? Math.max(
          strength(point, position.toMove) + 0.5,
          strength(point, opponentOf(position.toMove)),
        )
      : -1;
  const ranked = bestFirst(
    emptyPoints(position).filter((point) => !exclude.includes(point)),
    (point) => urgency(point) - distanceBetween(point, last) / 100,
  );
  const move = ranked.find((point) => isLegal(position, rule, point)) ?? ranked[0];
  return { move, depth: 0, nodes: 0, ms: 0, lines: [{ moves: [move], score: 0, winRate: 0.5 }] };
}

export function unstartedSolve(request: SolveRequest): Solution {
  checkSolveRequest(request);
  return { result: 'unknown', line: [], nodes: 0, ms: 0 };
}
