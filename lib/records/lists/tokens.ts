import type { Colour, Move } from '../../rules/position.ts';
import { pointAsWritten } from '../grid.ts';

export type Token = { readonly text: string; readonly column: number } & (
  | { readonly kind: 'move'; readonly move: Move }
  | { readonly kind: 'number'; readonly number: number }
  /** The score is the first player's. */
  | { readonly kind: 'result'; readonly score: 0 | 0.5 | 1 | undefined }
  /** A colour, or `--`: Swap2's choices on PlayOK, and elsewhere the colour of the next move. */
  | { readonly kind: 'filler'; readonly colour: Colour | undefined }
  /** A remark or a variation, in brackets. */
  | { readonly kind: 'aside' | 'word' }
);

const HALF = String.raw`(?:1[/⁄]2|0\.5)`;
const RESULT = String.raw`1[-:]0|0[-:]1|${HALF}[-:]${HALF}|\*|(?:black|white) (?:wins|won)|draw|[黑白][方棋]?[胜勝]|和棋`;
/** Brackets around one number or one point are only punctuation. */
const ASIDE = String.raw`\((?!\s*[a-z]?\d+\s*\))[^()]{1,500}\)|\{[^{}]{1,500}\}`;
const WORD = String.raw`(?<=^|\s)--(?=\s|$)|[^\s,;:.、。()[\]"'|>→=!?-]+`;
const PIECE = String.raw`(?<![\p{L}\d])(?<result>${RESULT})(?![\p{L}\d])|${WORD}`;
const PIECES = {
  plain: new RegExp(PIECE, 'giu'),
  withAsides: new RegExp(`(?<aside>${ASIDE})|${PIECE}`, 'giu'),
};

/** A number, a colour and moves, any of which may be missing: `12h8`, `黑1`, `第3手`, `h8i9pass`. */
const PLAY =
  /^(?<side>[黑白][方棋]?)?第?(?<number>\d{1,3})?手?(?<later>[黑白])?(?<moves>(?:pass|[a-z]\d{1,3})*)$/;
const FILLER = /^(--|black|white|[bw])$/;

function colourOf(text: string): Colour | undefined {
  if (/^[b黑]/.test(text)) return 'black';
  return /^[w白]/.test(text) ? 'white' : undefined;
}

function scoreOf(result: string): 0 | 0.5 | 1 | undefined {
  if (result === '*') return undefined;
  if (/^1[-:]/.test(result) || colourOf(result) === 'black') return 1;
  return /^0[-:]/.test(result) || colourOf(result) === 'white' ? 0 : 0.5;
}

function moveOf(text: string): Move {
  return text === 'pass' ? text : pointAsWritten(text.replace(/(?<=[a-z])0+(?=\d)/, ''));
}

function tokensOf(text: string, column: number): Token[] {
  const [place, lower] = [{ text, column }, text.toLowerCase()];
  if (FILLER.test(lower)) return [{ kind: 'filler', colour: colourOf(lower), ...place }];
  const { later, side = later, number, moves } = PLAY.exec(lower)?.groups ?? {};
  const tokens: Token[] = [];
  if (number) tokens.push({ kind: 'number', number: Number(number), ...place });
  if (side) tokens.push({ kind: 'filler', colour: colourOf(side), ...place });
  for (const move of moves?.match(/pass|[a-z]\d+/g) ?? [])
    tokens.push({ kind: 'move', move: moveOf(move), ...place });
  return tokens.length > 0 ? tokens : [{ kind: 'word', ...place }];
}

function scan(plain: string, pieces: RegExp): Token[] {
  return [...plain.matchAll(pieces)].flatMap(({ 0: text, index, groups }): Token[] => {
    const column = index + 1;
    if (groups?.aside) return [{ kind: 'aside', text, column }];
    return groups?.result
      ? [{ kind: 'result', score: scoreOf(text.toLowerCase()), text, column }]
      : tokensOf(text, column);
  });
}

/** Brackets hold an aside only where there are moves outside them. */
export function tokenise(plain: string): Token[] {
  const tokens = /[({]/.test(plain) ? scan(plain, PIECES.withAsides) : [];
  return tokens.some(({ kind }) => kind === 'move') ? tokens : scan(plain, PIECES.plain);
}

export function movesIn(tokens: readonly Token[]): Move[] {
  return tokens.flatMap((token) => (token.kind === 'move' ? [token.move] : []));
}
