import type { Action } from '../../lib/game/action.ts';
import type { Point } from '../../lib/rules/point.ts';

/** An opening so far, and how much of the next turn a command asks for. */
export interface OpeningQuestion {
  readonly opening: 'swap2' | 'soosyrv-8';
  readonly size: number;
  readonly actions: readonly Action[];
  /** Yixin-Board asks for the move that follows a choice with a command of its own. */
  readonly endsAtChoice: boolean;
}

export const PROPOSED_STONES = 3;
export const STONES_BEFORE_OFFERS = 4;

export const placing = (point: Point): Action => ({ type: 'place', point });

export function pointsIn(actions: readonly Action[]): Point[] {
  return actions.flatMap((action) => ('point' in action ? action.point : []));
}

/** For 0, 3 or 5 stones in the order played. */
export function swap2Actions(stones: readonly Point[]): Action[] {
  const actions = stones.map(placing);
  if (actions.length > PROPOSED_STONES) actions.splice(PROPOSED_STONES, 0, { type: 'add-two' });
  return actions;
}
