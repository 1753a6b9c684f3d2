import type { Point } from '../../../lib/rules/point.ts';
import type { Colour } from '../../../lib/rules/position.ts';

/** Something drawn on one point. A screen reader says `description` after the point's name. */
export type Mark = { readonly point: Point; readonly description?: string } & (
  | { readonly kind: 'last' | 'forbidden' | 'hint' | 'threat' }
  | { readonly kind: 'label'; readonly text: string }
  /** A figure on an empty point. Its disc is the bolder the nearer `strength` is to 1. */
  | { readonly kind: 'score'; readonly text: string; readonly strength: number }
  /** A stone that is proposed and not yet played. */
  | { readonly kind: 'ghost'; readonly colour: Colour; readonly text?: string }
);

/** A stroke from the first of its points to the last, which lie in one row, column or diagonal. */
export interface BoardLine {
  readonly points: readonly Point[];
  readonly kind: 'win' | 'foul' | 'threat';
}

/** What a board shows. */
export interface Picture {
  size: number;
  stones: ReadonlyMap<Point, Colour>;
  marks?: readonly Mark[];
  lines?: readonly BoardLine[];
  coordinates?: boolean;
}
