import { coordinatesOf, pointAt, type Coordinates, type Point } from './point.ts';
import type { Position } from './position.ts';

/** The eight rotations and reflections of a square. Turns are clockwise. */
export const SYMMETRIES = [
  'identity',
  'quarter-turn',
  'half-turn',
  'three-quarter-turn',
  'left-right',
  'top-bottom',
  'diagonal',
  'anti-diagonal',
] as const;

export type Symmetry = (typeof SYMMETRIES)[number];

const ABOUT_ORIGIN: Record<Symmetry, (x: number, y: number) => [number, number]> = {
  identity: (x, y) => [x, y],
  'quarter-turn': (x, y) => [y, -x],
  'half-turn': (x, y) => [-x, -y],
  'three-quarter-turn': (x, y) => [-y, x],
  'left-right': (x, y) => [-x, y],
  'top-bottom': (x, y) => [x, -y],
  diagonal: (x, y) => [y, x],
  'anti-diagonal': (x, y) => [-y, -x],
};

/** The symmetry that undoes this one. All but the quarter turns undo themselves. */
export function inverseOf(symmetry: Symmetry): Symmetry {
  if (symmetry === 'quarter-turn') return 'three-quarter-turn';
  return symmetry === 'three-quarter-turn' ? 'quarter-turn' : symmetry;
}

function imageAbout(centre: Coordinates, symmetry: Symmetry, point: Point): Coordinates {
  const { column, row } = coordinatesOf(point);
  const [x, y] = ABOUT_ORIGIN[symmetry](column - centre.column, row - centre.row);
  return { column: centre.column + x, row: centre.row + y };
}

/** Where a point goes when the whole board is turned or mirrored. */
export function transformPoint(point: Point, symmetry: Symmetry, size: number): Point {
  const middle = (size - 1) / 2;
  const { column, row } = imageAbout({ column: middle, row: middle }, symmetry, point);
  return pointAt(column, row);
}

export function transformPosition(position: Position, symmetry: Symmetry): Position {
  const stones = [...position.stones].map(
    ([point, colour]) => [transformPoint(point, symmetry, position.size), colour] as const,
  );
  return { ...position, stones: new Map(stones) };
}

/** The turns and mirrors of the whole board that leave the position as it is. */
export function symmetriesOf({ size, stones }: Position): Symmetry[] {
  return SYMMETRIES.filter((symmetry) =>
    [...stones].every(
      ([point, colour]) => stones.get(transformPoint(point, symmetry, size)) === colour,
    ),
  );
}

/**
 * The points, this one included, that make the same shape with the stones already there.
 * The shape counts and its place on the board does not, as for renju's fifth moves.
 */
export function equivalentPoints({ size, stones }: Position, point: Point): Point[] {
  // Whatever maps the stones onto themselves keeps the centre of their bounding box in place.
  const places = [...stones.keys()].map(coordinatesOf);
  const middle = (values: number[]): number =>
    values.length === 0 ? (size - 1) / 2 : (Math.min(...values) + Math.max(...values)) / 2;
  const centre = {
    column: middle(places.map(({ column }) => column)),
    row: middle(places.map(({ row }) => row)),
  };
  const imageOf = (symmetry: Symmetry, source: Point): Point | undefined => {
    const { column, row } = imageAbout(centre, symmetry, source);
    const fits = [column, row].every((at) => Number.isInteger(at) && at >= 0 && at < size);
    return fits ? pointAt(column, row) : undefined;
  };
  const keepsStones = (symmetry: Symmetry): boolean =>
    [...stones].every(([stone, colour]) => {
      const image = imageOf(symmetry, stone);
      return image !== undefined && stones.get(image) === colour;
    });
  return [...new Set(SYMMETRIES.filter(keepsStones).flatMap((each) => imageOf(each, point) ?? []))];
}

/** One of the equivalent points, and the same one for each of them, so that it can name them all. */
export function firstEquivalent(position: Position, point: Point): Point {
  return equivalentPoints(position, point).sort()[0];
}
