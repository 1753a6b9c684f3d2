import type { Colour } from '../rules/position.ts';
import type { Winner } from './tree.ts';

// How people name a side, in the app's languages.

const NAME = String.raw`(black|white|\b[xo]\b|[黑白黒●○]|ч[её]рны[ех]|белы[ех])`;
const TO_MOVE = new RegExp(
  String.raw`${NAME}(?:[方棋]?[先番走]| начинают|(?:'s)? (?:is )?(?:to (?:move|play|win)|turn|move|plays|first))` +
    String.raw`|(?:to (?:move|play)|turn|next|[轮輪]到?|ход(?:ят)?)[\s:]*${NAME}`,
  'i',
);

export function colourNamed(written: string): Colour | undefined {
  const text = written.normalize('NFKC').replace(/[.。]0?$/, '');
  if (/^(1|b|black|x|●|[黑黒][方棋先]?|ч[её]рны[ех])$/i.test(text)) return 'black';
  return /^(2|-1|w|white|o|○|白[方棋先]?|белы[ех])$/i.test(text) ? 'white' : undefined;
}

/** The word or sign for the side that a sentence says is to move, as "White to play" and 白先胜 do. */
export function moverIn(text: string): string | undefined {
  const [, before, after] = TO_MOVE.exec(text.normalize('NFKC')) ?? [];
  return before ?? after;
}

/** From a result in words: `Black`, `W+R`, `先手胜`, `黒勝ち` or `平局`. */
export function winnerNamed(text: string): Winner | undefined {
  // A bare number may be a score or a side.
  if (/^-?\d(\.0?)?$/.test(text)) return undefined;
  if (/^(b\+|(先手|[黑黒b]).?[胜勝])/i.test(text)) return 'black';
  if (/^(w\+|([后後]手|[白w]).?[胜勝])/i.test(text)) return 'white';
  return /^([平和][局棋]?$|満局|引き分け|ничья|0[.,]5$)/i.test(text) ? 'draw' : colourNamed(text);
}
