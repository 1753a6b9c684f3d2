import { failure, success, type Result } from '../base/result.ts';
import { isOnBoard, type Point } from './point.ts';
import { DEFAULT_SIZE, isBoardSize, MAX_SIZE, MIN_SIZE, COLOURS, pointsOf } from './position.ts';
import type { Colour, Move, Position } from './position.ts';

/** Several times the longest game, however it is spaced and numbered. */
export const MAX_NOTATION_LENGTH = 20_000;

/** A piece of the text and where it starts. Lines and columns count from 1. */
interface Token {
  readonly found: string;
  readonly line: number;
  readonly column: number;
}

export type ParseError =
  | { readonly code: 'bad-size'; readonly size: number }
  | { readonly code: 'too-long' | 'bad-set-up' }
  | ({ readonly code: 'bad-point' | 'occupied' | 'bad-side' } & Token)
  | ({ readonly code: 'off-board'; readonly size: number } & Token);

export type Parsed<Value> = Result<Value, ParseError>;

const SIDES = new Map<string, Colour>([
  ['b', 'black'],
  ['black', 'black'],
  ['w', 'white'],
  ['white', 'white'],
]);

/** Reads a game such as `h8i9h7`. Case, spaces, commas, dashes and move numbers are ignored. */
export function parseMoves(text: string, size: number = DEFAULT_SIZE): Parsed<Move[]> {
  const tokens = tokenise(text, size);
  return tokens.ok ? readMoves(tokens.value, size) : tokens;
}

/** Reads a game, or a set-up position such as `h8h7/i9/w`. */
export function parsePosition(text: string, size: number = DEFAULT_SIZE): Parsed<Position> {
  const tokens = tokenise(text, size);
  if (!tokens.ok) return tokens;
  if (tokens.value.some(({ found }) => found === '/')) return readSetUp(tokens.value, size);
  const moves = readMoves(tokens.value, size);
  return moves.ok ? success(positionAfter(moves.value, size)) : moves;
}

/** The position after moves that the caller has already checked, Black first. */
export function positionAfter(moves: readonly Move[], size: number): Position {
  const colourAt = (index: number): Colour => (index % 2 === 0 ? 'black' : 'white');
  const stones = new Map<Point, Colour>();
  for (const [index, move] of moves.entries()) {
    if (move !== 'pass') stones.set(move, colourAt(index));
  }
  return { size, stones, toMove: colourAt(moves.length) };
}

export function formatMoves(moves: readonly Move[]): string {
  return moves.join('');
}

/** Writes the set-up notation, which can hold any position. */
export function formatPosition(position: Position): string {
  const [black, white] = COLOURS.map((colour) => formatMoves(pointsOf(position, colour)));
  return `${black}/${white}/${position.toMove === 'black' ? 'b' : 'w'}`;
}

export function describeParseError(error: ParseError): string {
  const quote = ({ found, line, column }: Token): string =>
    `"${found}" at ${line > 1 ? `line ${line}, ` : ''}column ${column}`;
  switch (error.code) {
    case 'bad-size':
      return `The board size must be a whole number from ${MIN_SIZE} to ${MAX_SIZE}, not ${error.size}.`;
    case 'too-long':
      return `The position is longer than ${MAX_NOTATION_LENGTH} characters.`;
    case 'bad-set-up':
      return "A set-up position is Black's stones, White's stones and the side to move, as in h8h7/i9/w.";
    case 'bad-point':
      return `${quote(error)} is not a point such as h8.`;
    case 'off-board':
      return `${quote(error)} is off the ${error.size}×${error.size} board.`;
    case 'occupied':
      return `${quote(error)} already holds a stone.`;
    case 'bad-side':
      return `${quote(error)} is not a side to move: use b or w.`;
  }
}

const TOKEN = /(?<number>\d+[.)])|pass|[a-z]\d+|\/|[^\s,;、/–—-]{1,20}/gu;

function tokenise(text: string, size: number): Parsed<Token[]> {
  if (!isBoardSize(size)) return failure({ code: 'bad-size', size });
  if (text.length > MAX_NOTATION_LENGTH) return failure({ code: 'too-long' });
  // NFKC turns the full-width letters and digits of a Chinese keyboard into plain ones.
  const lines = text
    .normalize('NFKC')
    .toLowerCase()
    .split(/\r\n?|\n/);
  const tokens = lines.flatMap((source, row) =>
    [...source.matchAll(TOKEN)]
      .filter((match) => !match.groups?.number)
      .map((match) => ({ found: match[0], line: row + 1, column: match.index + 1 })),
  );
  return success(tokens);
}

function readMoves(tokens: Token[], size: number): Parsed<Move[]> {
  const moves: Move[] = [];
  for (const token of tokens) {
    const { found } = token;
    if (found !== 'pass' && !isOnBoard(found, size)) {
      const isPoint = /^[a-z]\d+$/.test(found);
      return failure(
        isPoint ? { code: 'off-board', size, ...token } : { code: 'bad-point', ...token },
      );
    }
    if (found !== 'pass' && moves.includes(found)) return failure({ code: 'occupied', ...token });
    moves.push(found);
  }
  return success(moves);
}

function readSetUp(tokens: Token[], size: number): Parsed<Position> {
  const slashes = tokens.flatMap(({ found }, index) => (found === '/' ? [index] : []));
  const side = tokens.at(-1);
  if (!side || slashes.length !== 2 || slashes[1] !== tokens.length - 2) {
    return failure({ code: 'bad-set-up' });
  }
  const toMove = SIDES.get(side.found);
  if (!toMove) return failure({ code: 'bad-side', ...side });

  const points = tokens.slice(0, -1).filter(({ found }) => found !== '/');
  const pass = points.find(({ found }) => found === 'pass');
  if (pass) return failure({ code: 'bad-point', ...pass });
  const read = readMoves(points, size);
  if (!read.ok) return read;
  const [blackCount = 0] = slashes;
  const stones = new Map<Point, Colour>(
    read.value.map((point, index) => [point as Point, index < blackCount ? 'black' : 'white']),
  );
  return success({ size, stones, toMove });
}
