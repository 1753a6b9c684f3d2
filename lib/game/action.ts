import type { Point } from '../rules/point.ts';
import type { Seat } from './seat.ts';

/** What the player to act does about the current step. */
export type StepAction =
  | { readonly type: 'place'; readonly point: Point }
  | { readonly type: 'pass' }
  /** Exchange colours, or keep them. */
  | { readonly type: 'swap' | 'keep' }
  /** Instead of choosing a colour: Swap2's two more stones, or Taraguchi's ten fifth moves. */
  | { readonly type: 'add-two' | 'offer-ten' }
  /** Say how many fifth moves Black must offer. */
  | { readonly type: 'declare'; readonly count: number }
  /** Offer one more fifth move, or keep one of those on offer. */
  | { readonly type: 'offer' | 'choose'; readonly point: Point };

export type Action =
  | StepAction
  /** White points out the foul that Black has just played. */
  | { readonly type: 'claim' }
  /** Each loses the game for the seat that takes it. */
  | { readonly type: 'resign' | 'abandon' | 'timeout' }
  | { readonly type: 'offer-draw' | 'accept-draw' | 'decline-draw' };

export interface LoggedAction {
  readonly seat: Seat;
  readonly action: Action;
  /** Milliseconds of play since the game began, without pauses or undone moves. */
  readonly atMs: number;
}
