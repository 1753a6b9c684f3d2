import type { MarkShape } from '../../../lib/records/tree.ts';
import type { Point } from '../../../lib/rules/point.ts';
import type { Colour } from '../../../lib/rules/position.ts';

// The one language of marks. What is round is a stone or a place for one, and what has corners is
// an opinion. Every meaning has a shape of its own, which colour only repeats.

/** From good to bad. A `missed` chance stands outside the scale. */
export type Tone = 'good' | 'even' | 'poor' | 'bad' | 'lost' | 'missed';

/** An opinion in two or three characters: a win rate, a proven result or a move's verdict. */
export interface Tag {
  readonly tone: Tone;
  readonly text: string;
}

/** Something drawn on one point. A screen reader says `description` after the point's name. */
export type Mark = { readonly point: Point; readonly description?: string } & (
  | { readonly kind: 'last' | 'forbidden' | 'hint' | 'threat' }
  | { readonly kind: 'label'; readonly text: string }
  | { readonly kind: 'shape'; readonly shape: MarkShape }
  | { readonly kind: 'arrow'; readonly to: Point }
  /** It fills an empty point, and sits on the shoulder of a stone. */
  | ({ readonly kind: 'tag'; readonly isBest?: boolean } & Tag)
  /** A figure that is neither good nor bad. It is the bolder the nearer `strength` is to 1. */
  | { readonly kind: 'score'; readonly text: string; readonly strength: number }
  /** A stone that is proposed and not yet played. */
  | { readonly kind: 'ghost'; readonly colour: Colour; readonly text?: string }
);

/** Points in one row, column or diagonal. A `loss` is a five that is not to be celebrated. */
export interface BoardLine {
  readonly points: readonly Point[];
  readonly kind: 'win' | 'loss' | 'foul' | 'four' | 'three';
}

/** What a board shows. */
export interface Picture {
  size: number;
  stones: ReadonlyMap<Point, Colour>;
  marks?: readonly Mark[];
  lines?: readonly BoardLine[];
  coordinates?: boolean;
}

export function toneOfRate(winRate: number): Tone {
  if (winRate >= 0.6) return 'good';
  if (winRate >= 0.4) return 'even';
  return winRate >= 0.15 ? 'poor' : 'bad';
}
