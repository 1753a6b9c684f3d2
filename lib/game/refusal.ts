import type { Foul } from '../rules/foul.ts';
import type { Point } from '../rules/point.ts';
import type { Zone } from './opening-rule.ts';

export const REFUSAL_WORDS = {
  plain: {
    'game-over': 'The game is over.',
    paused: 'The game is paused.',
    'not-your-turn': 'It is not your turn.',
    'wrong-step': 'Make your choice first.',
    'cannot-pass': 'You cannot pass during the opening or the first three moves.',
    'no-foul': 'Black’s last move is not a foul.',
    'out-of-time': 'The time has run out.',
    'time-left': 'The time has not run out.',
    'draw-already-offered': 'A draw has already been offered on this move.',
    'no-draw-offer': 'No draw has been offered.',
  },
  at: {
    'off-board': (point: string): string => `${point} is not on the board.`,
    occupied: (point: string): string => `${point} already holds a stone.`,
    'not-offered': (point: string): string => `${point} is not one of the moves on offer.`,
  },
  forbidden: (point: string, foul: Foul['kind']): string =>
    `${point} is forbidden to Black: ${foul.replace('-', ' ')}.`,
  centre: 'This stone must go on the centre.',
  within: (width: number): string => `This stone must go within the central ${width}×${width}.`,
  outside: (width: number): string => `This stone must go outside the central ${width}×${width}.`,
  alreadyOffered: (point: string): string => `${point} is already on offer.`,
  symmetric: (point: string, other: string): string =>
    `${point} is symmetric to ${other}, which is already on offer.`,
  count: (min: number, max: number): string => `Declare a number from ${min} to ${max}.`,
};

export type Refusal =
  | { readonly code: keyof typeof REFUSAL_WORDS.plain }
  | { readonly code: 'off-board' | 'occupied' | 'not-offered'; readonly point: Point }
  | { readonly code: 'forbidden'; readonly point: Point; readonly foul: Foul }
  | { readonly code: 'wrong-zone'; readonly point: Point; readonly zone: Zone }
  | { readonly code: 'symmetric-offer'; readonly point: Point; readonly sameAs: Point }
  | { readonly code: 'bad-count'; readonly min: number; readonly max: number };

/** In English, unless it is given the words of another language. */
export function describeRefusal(
  refusal: Refusal,
  words: typeof REFUSAL_WORDS = REFUSAL_WORDS,
): string {
  switch (refusal.code) {
    case 'off-board':
    case 'occupied':
    case 'not-offered':
      return words.at[refusal.code](refusal.point);
    case 'forbidden':
      return words.forbidden(refusal.point, refusal.foul.kind);
    case 'wrong-zone':
      return refusal.zone.width === 1 ? words.centre : words[refusal.zone.kind](refusal.zone.width);
    case 'symmetric-offer': {
      const { point, sameAs } = refusal;
      return point === sameAs ? words.alreadyOffered(point) : words.symmetric(point, sameAs);
    }
    case 'bad-count':
      return words.count(refusal.min, refusal.max);
    default:
      return words.plain[refusal.code];
  }
}
