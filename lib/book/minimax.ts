import { isProven } from '../engine/lines.ts';
import type { Cell } from './line.ts';

/** How far an unnamed move is taken to be below the last move that a search preferred to it. */
export const REST_MARGIN = 20;

/** The score of a move, from that of the position after it. A proven end is one ply further away. */
export function scoreOfMove(scoreAfter: number): number {
  return isProven(scoreAfter) ? Math.sign(scoreAfter) - scoreAfter : -scoreAfter;
}

/** What the moves outside the branches are worth. It keeps a few lost branches from being a proof. */
export function scoreOfRest(restMove: Cell | undefined, restScore: number): number {
  return restMove !== undefined || isProven(restScore) ? restScore : restScore - REST_MARGIN;
}
