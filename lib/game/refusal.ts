import type { Foul } from '../rules/foul.ts';
import type { Point } from '../rules/point.ts';
import type { Zone } from './opening-rule.ts';

const PLAIN_REFUSALS = {
  'game-over': 'The game is over.',
  paused: 'The game is paused.',
  'not-your-turn': "It is the other player's turn.",
  'wrong-step': 'The rules ask for something else at this step.',
  'cannot-pass': 'A player cannot pass during the opening or the first three moves.',
  'no-foul': 'There is no foul to claim.',
  'out-of-time': 'The time has run out.',
  'time-left': 'The time has not run out.',
  'draw-already-offered': 'A draw has already been offered on this move.',
  'no-draw-offer': 'The other player has not offered a draw.',
} as const;

export type Refusal =
  | { readonly code: keyof typeof PLAIN_REFUSALS }
  | { readonly code: 'off-board' | 'occupied' | 'not-offered'; readonly point: Point }
  | { readonly code: 'forbidden'; readonly point: Point; readonly foul: Foul }
  | { readonly code: 'wrong-zone'; readonly point: Point; readonly zone: Zone }
  | { readonly code: 'symmetric-offer'; readonly point: Point; readonly sameAs: Point }
  | { readonly code: 'bad-count'; readonly min: number; readonly max: number };

export function describeRefusal(refusal: Refusal): string {
  switch (refusal.code) {
    case 'off-board':
      return `${refusal.point} is not on the board.`;
    case 'occupied':
      return `${refusal.point} already holds a stone.`;
    case 'not-offered':
      return `${refusal.point} is not one of the fifth moves on offer.`;
    case 'forbidden':
      return `${refusal.point} is forbidden to Black: ${refusal.foul.kind}.`;
    case 'wrong-zone': {
      const { kind, width } = refusal.zone;
      if (width === 1) return 'This stone must go on the centre.';
      return `This stone must go ${kind} the central ${width}×${width} square.`;
    }
    case 'symmetric-offer':
      return `${refusal.point} makes the same shape as ${refusal.sameAs}, which is already on offer.`;
    case 'bad-count':
      return `The number of fifth moves must be from ${refusal.min} to ${refusal.max}.`;
    default:
      return PLAIN_REFUSALS[refusal.code];
  }
}
