import type { Book } from '../book/book.ts';
import type { PositionQuery, SearchLimits } from '../engine/api.ts';
import { planTime } from '../engine/time-plan.ts';
import type { Point } from '../rules/point.ts';
import type { Position } from '../rules/position.ts';
import type { Rule } from '../rules/rule.ts';
import { VARIED_MOVES, VARIED_STONES, variedMove, type Variety } from './variety.ts';

/** Well under the engine's speed, since a book move also saves the time. */
const NODES_PER_MS = 300;
const CLOSE = 0.2;

/** Whether the book knows the position about as well as a search within these limits would. */
export function outweighsSearch(book: Book, query: PositionQuery, limits: SearchLimits): boolean {
  const nodes = Math.min(limits.nodes ?? Infinity, planTime(limits).hardMs * NODES_PER_MS);
  return book.nodes(query) >= nodes;
}

/** The top level's move from the book, or undefined where it does better to search. */
export function bookMove(
  book: Book,
  query: { readonly position: Position; readonly rule: Rule },
  limits: SearchLimits,
  seed: number,
  variety: Variety = 'narrow',
): Point | undefined {
  const moves = book.moves(query);
  if (moves.length === 0 || !outweighsSearch(book, query, limits)) return undefined;
  const stones = query.position.stones.size;
  // With a move or two to choose from, every game would take the same course. The last of the
  // varied moves is left to the book in a close game, where its depth is worth more than variety.
  const isClose = stones === VARIED_STONES - 1 && Math.abs(moves[0].winRate - 0.5) < CLOSE;
  const hasTooFew = stones > 0 && stones < VARIED_STONES && moves.length < VARIED_MOVES && !isClose;
  if (variety === 'wide' && hasTooFew) return undefined;
  return variedMove(moves, query.position, seed, variety).move;
}
