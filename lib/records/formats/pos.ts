import { placeFromTop } from '../../rules/point.ts';
import type { Move } from '../../rules/position.ts';
import { indexOfPoint, pointAsWritten, pointFromTop, square } from '../grid.ts';
import type { ReadContext } from '../read-context.ts';
import { refuse } from '../problems.ts';
import { lineOf } from '../tree.ts';

const SIZE = 15;
const PASS = 0xf0;
const MOST_MOVES = 255;

/** The format has no signature but its first byte, which counts the others. */
export function hasPosLength(bytes: Uint8Array): boolean {
  return bytes.length === bytes[0] + 1;
}

/** A text can have that length by chance. But text repeats characters, and a game repeats no point. */
export function isSurelyPos(bytes: Uint8Array): boolean {
  if (!hasPosLength(bytes)) return false;
  const points = bytes.subarray(1).filter((byte) => byte !== PASS);
  return new Set(points).size === points.length;
}

function readMove(byte: number): Move {
  if (byte === PASS) return 'pass';
  const point = pointFromTop(byte % SIZE, Math.floor(byte / SIZE), square(SIZE));
  return point ?? pointAsWritten(`Point ${byte}`);
}

export function readPos(bytes: Uint8Array, context: ReadContext): void {
  const root = lineOf(Array.from(bytes.subarray(1), readMove));
  context.add({ extent: square(SIZE), rule: { likely: 'renju' }, info: {}, root });
}

export function writePos(moves: readonly Move[]): Uint8Array {
  if (moves.length > MOST_MOVES) refuse('does-not-fit', {}, `move ${MOST_MOVES + 1}`);
  const bytes = moves.map((move) => {
    if (move === 'pass') return PASS;
    if (indexOfPoint(move, SIZE) < 0) refuse('does-not-fit', {}, move);
    const { x, y } = placeFromTop(move, SIZE);
    return SIZE * y + x;
  });
  return Uint8Array.of(bytes.length, ...bytes);
}
