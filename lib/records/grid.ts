import { allPoints, coordinatesOf, type Point } from '../rules/point.ts';
import { MAX_SIZE } from '../rules/position.ts';

/** Every point of the largest board. Sharing these strings keeps a million nodes small. */
export const POINTS: readonly Point[] = allPoints(MAX_SIZE);

const INDICES = new Map<string, number>(POINTS.map((point, index) => [point, index]));

/** The place of a point in `POINTS`, or -1 if the text names no point of this board. */
export function indexOfPoint(text: string, size: number = MAX_SIZE): number {
  const index = INDICES.get(text) ?? -1;
  return index % MAX_SIZE < size && index < size * MAX_SIZE ? index : -1;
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

export function placeFromTop(point: Point, size: number): { x: number; y: number } {
  const { column, row } = coordinatesOf(point);
  return { x: column, y: size - 1 - row };
}

export function square(size: number): Extent {
  return { width: size, height: size };
}
