import type { Move } from '../../rules/position.ts';
import { pointAsWritten } from '../grid.ts';

/** The result is the first player's score. */
export type Token = { readonly text: string; readonly column: number } & (
  | { readonly kind: 'move'; readonly move: Move }
  | { readonly kind: 'number'; readonly number: number }
  | { readonly kind: 'result'; readonly score: 0 | 0.5 | 1 | undefined }
  /** `black`, `white` or `--`: Swap2's choices on PlayOK, and elsewhere a move's colour. */
  | { readonly kind: 'filler' }
  | { readonly kind: 'word' }
);

const HALF = String.raw`(?:1[/⁄]2|0\.5)`;
const PIECE = new RegExp(
  String.raw`(?<![\p{L}\d])(?<result>1[-:]0|0[-:]1|${HALF}[-:]${HALF}|\*)(?![\p{L}\d])` +
    String.raw`|(?<=^|\s)--(?=\s|$)|[^\s,;:.、。()[\]"'|>→=-]+`,
  'gu',
);
/** Moves that are run together, perhaps after a number or a colour: `12h8`, `黑h8`, `h8i9pass`. */
const MOVES = /^(\d{1,3})?[黑白]?((?:pass|[a-z]\d{1,3})+)$/;
const FILLER = /^(--|black|white|[bw]|[黑白][方棋]?)$/;

function scoreOf(result: string): 0 | 0.5 | 1 | undefined {
  if (result === '*') return undefined;
  if (result.length > 3) return 0.5;
  return result.startsWith('1') ? 1 : 0;
}

function moveOf(text: string): Move {
  return text === 'pass' ? text : pointAsWritten(text.replace(/(?<=[a-z])0+(?=\d)/, ''));
}

export function tokenise(plain: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: text, index, groups } of plain.matchAll(PIECE)) {
    const [column, lower] = [index + 1, text.toLowerCase()];
    const [, number, moves] = MOVES.exec(lower) ?? [];
    if (groups?.result) {
      tokens.push({ kind: 'result', score: scoreOf(text), text, column });
    } else if (moves) {
      if (number) tokens.push({ kind: 'number', number: Number(number), text, column });
      for (const move of moves.match(/pass|[a-z]\d+/g) ?? []) {
        tokens.push({ kind: 'move', move: moveOf(move), text, column });
      }
    } else if (/^\d{1,3}$/.test(text)) {
      tokens.push({ kind: 'number', number: Number(text), text, column });
    } else {
      tokens.push({ kind: FILLER.test(lower) ? 'filler' : 'word', text, column });
    }
  }
  return tokens;
}

export function movesIn(tokens: readonly Token[]): Move[] {
  return tokens.flatMap((token) => (token.kind === 'move' ? [token.move] : []));
}
