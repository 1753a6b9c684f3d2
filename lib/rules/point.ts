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

/** As drawings, most file formats and the Gomocup protocol count: from 0 at the top left. */
export function placeFromTop(point: Point, size: number): { x: number; y: number } {
  const { column, row } = coordinatesOf(point);
  return { x: column, y: size - 1 - row };
}

/** Whether the value is the exact name of a point on a board of this size. */
export function isOnBoard(value: unknown, size: number): value is Point {
  if (typeof value !== 'string' || !/^[a-z][1-9]\d?$/.test(value)) return false;
  const { column, row } = coordinatesOf(value as Point);
  return column < size && row < size;
}

/** The referee asks for them after every move, so each size's are named only once. */
const pointsBySize: (readonly Point[] | undefined)[] = [];

export function allPoints(size: number): readonly Point[] {
  return (pointsBySize[size] ??= Array.from({ length: size * size }, (_, index) =>
    pointAt(index % size, Math.floor(index / size)),
  ));
}

/** The middle of the board, or on an even board the point just above and right of it. */
export function centreOf(size: number): Point {
  return pointAt(Math.floor(size / 2), Math.floor(size / 2));
}

/** The number of steps between two points, where a step may be diagonal. */
export function distanceBetween(first: Point, second: Point): number {
  const [a, b] = [coordinatesOf(first), coordinatesOf(second)];
  return Math.max(Math.abs(a.column - b.column), Math.abs(a.row - b.row));
}

export function isDiagonal([first, second]: readonly Point[]): boolean {
  if (!first || !second) return false;
  const [a, b] = [coordinatesOf(first), coordinatesOf(second)];
  return a.column !== b.column && a.row !== b.row;
}

/** The four corner stars where the board has room, and the centre where it has one. */
export function starPoints(size: number): Point[] {
  const inset = size >= 12 ? 3 : 2;
  const lines = size >= 8 ? [inset, size - 1 - inset] : [];
  const corners = lines.flatMap((column) => lines.map((row) => pointAt(column, row)));
  return size % 2 === 1 ? [...corners, centreOf(size)] : corners;
}
