import { allPoints, type Point } from './point.ts';

export const COLOURS = ['black', 'white'] as const;
export type Colour = (typeof COLOURS)[number];
export type Move = Point | 'pass';

export const MIN_SIZE = 5;
export const MAX_SIZE = 22;
export const DEFAULT_SIZE = 15;
export const SIZES: readonly number[] = Array.from(
  { length: MAX_SIZE - MIN_SIZE + 1 },
  (_, index) => MIN_SIZE + index,
);

/** Stone counts need not be equal, and either side may be to move. */
export interface Position {
  readonly size: number;
  readonly stones: ReadonlyMap<Point, Colour>;
  readonly toMove: Colour;
}

export function opponentOf(colour: Colour): Colour {
  return colour === 'black' ? 'white' : 'black';
}

export function isBoardSize(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= MIN_SIZE && Number(value) <= MAX_SIZE;
}

export function emptyPosition(size: number = DEFAULT_SIZE): Position {
  return { size, stones: new Map(), toMove: 'black' };
}

/** The position after a move that the caller has already checked. */
export function afterMove({ size, stones, toMove }: Position, move: Move): Position {
  return {
    size,
    stones: move === 'pass' ? stones : new Map(stones).set(move, toMove),
    toMove: opponentOf(toMove),
  };
}

export function isFull({ size, stones }: Position): boolean {
  return stones.size === size * size;
}

export function emptyPoints({ size, stones }: Position): Point[] {
  return allPoints(size).filter((point) => !stones.has(point));
}

/** In the order that they were placed. */
export function pointsOf({ stones }: Position, colour: Colour): Point[] {
  return [...stones.keys()].filter((point) => stones.get(point) === colour);
}
