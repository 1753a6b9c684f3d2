import type { Foul } from '../rules/foul.ts';
import type { Point } from '../rules/point.ts';
import type { Seat } from './seat.ts';

export interface PlayedFoul extends Foul {
  readonly point: Point;
}

export type GameResult =
  | { readonly reason: 'five'; readonly winner: Seat; readonly line: readonly Point[] }
  | { readonly reason: 'foul'; readonly winner: Seat; readonly foul: PlayedFoul }
  | { readonly reason: 'resign' | 'abandon' | 'timeout'; readonly winner: Seat }
  | {
      readonly reason: 'agreement' | 'passes' | 'full-board' | 'dead-position';
      readonly winner?: undefined;
    };

export function pointsFor({ winner }: GameResult, seat: Seat): 0 | 0.5 | 1 {
  if (winner === undefined) return 0.5;
  return winner === seat ? 1 : 0;
}
