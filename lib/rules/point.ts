/** A point's name, such as `h8`: a column letter from the left and a row number from the bottom. */
export type Point = `${string}${number}`;

/** Zero-based, from the bottom left. */
export interface Coordinates {
  readonly column: number;
  readonly row: number;
}

const FIRST_LETTER = 'a'.charCodeAt(0);

export function columnLetter(column: number): string {
  return String.fromCharCode(FIRST_LETTER + column);
}

export function pointAt(column: number, row: number): Point {
  return `${columnLetter(column)}${row + 1}`;
}

export function coordinatesOf(point: Point): Coordinates {
  return { column: point.charCodeAt(0) - FIRST_LETTER, row: Number(point.slice(1)) - 1 };
}

/** Whether the value is the exact name of a point on a board of this size. */
export function isOnBoard(value: unknown, size: number): value is Point {
  if (typeof value !== 'string' || !/^[a-z][1-9]\d?$/.test(value)) return false;
  const { column, row } = coordinatesOf(value as Point);
  return column < size && row < size;
}

export function allPoints(size: number): Point[] {
  return Array.from({ length: size * size }, (_, index) =>
    pointAt(index % size, Math.floor(index / size)),
  );
}
