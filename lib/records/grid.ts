import { allPoints, type Point } from '../rules/point.ts';
import { MAX_SIZE } from '../rules/position.ts';

/** Every point of the largest board. Sharing these strings keeps a million nodes small. */
export const POINTS: readonly Point[] = allPoints(MAX_SIZE);

const [LETTER_A, DIGIT_ZERO] = ['a'.charCodeAt(0), '0'.charCodeAt(0)];

/** The place of a point in `POINTS`, or -1 if the text names no point of this board. */
export function indexOfPoint(text: string, size: number = MAX_SIZE): number {
  // Readers ask this several times for each move, and arithmetic is quicker than a map.
  const column = text.charCodeAt(0) - LETTER_A;
  const first = text.charCodeAt(1) - DIGIT_ZERO;
  const row = (text.length > 2 ? 10 * first + text.charCodeAt(2) - DIGIT_ZERO : first) - 1;
  const index = row * MAX_SIZE + column;
  return column < size && row < size && index >= 0 && POINTS[index] === text ? index : -1;
}

/** A move as it was written. If it is no point, `cutImpossibleMoves` reports it in those words. */
export function pointAsWritten(text: string): Point {
  return POINTS[indexOfPoint(text)] ?? (text as Point);
}

export interface Extent {
  readonly width: number;
  readonly height: number;
}

/** Most formats count from 0 at the top left. Undefined off the board. */
export function pointFromTop(x: number, y: number, { width, height }: Extent): Point | undefined {
  const fits = x >= 0 && x < width && y >= 0 && y < height;
  return fits ? POINTS[(height - 1 - y) * MAX_SIZE + x] : undefined;
}

export function square(size: number): Extent {
  return { width: size, height: size };
}
