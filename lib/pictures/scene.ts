import type { PlayedLine } from '../records/positions.ts';
import { columnLetter, coordinatesOf, starPoints, type Point } from '../rules/point.ts';
import type { Colour } from '../rules/position.ts';

// A diagram is made of three shapes, so that SVG and pixels are drawn from one description.
// Lengths are in cells, from the top left of the picture.

export const INKS = {
  wood: [233, 197, 132],
  line: [93, 67, 28],
  black: [26, 26, 28],
  white: [252, 251, 246],
} as const;

export type Ink = keyof typeof INKS;
export type Spot = readonly [x: number, y: number];

export type Figure = { readonly ink: Ink } & (
  | { readonly kind: 'disc'; readonly at: Spot; readonly radius: number }
  | { readonly kind: 'stroke'; readonly through: readonly Spot[]; readonly width: number }
  | { readonly kind: 'text'; readonly at: Spot; readonly height: number; readonly text: string }
);

export interface Scene {
  readonly side: number;
  /** The grid, its coordinates and any set-up stones. */
  readonly board: Figure[];
  /** What each move adds. */
  readonly moves: Figure[][];
}

const MARGIN = 1.25;

export function sceneOf({ start, moves }: PlayedLine): Scene {
  const far = start.size - 1;
  const spot = (column: number, row: number): Spot => [MARGIN + column, MARGIN + far - row];
  const spotOf = (point: Point): Spot =>
    spot(coordinatesOf(point).column, coordinatesOf(point).row);

  const stone = (point: Point, colour: Colour): Figure[] => [
    { kind: 'disc', at: spotOf(point), radius: 0.47, ink: colour === 'black' ? 'black' : 'line' },
    { kind: 'disc', at: spotOf(point), radius: 0.44, ink: colour },
  ];
  const numbered = (point: Point, index: number): Figure[] => {
    const isBlack = (index % 2 === 0) === (start.toMove === 'black');
    const [text, ink] = [String(index + 1), isBlack ? 'white' : 'black'] as const;
    const height = text.length > 2 ? 0.26 : 0.33;
    const label: Figure = { kind: 'text', at: spotOf(point), height, text, ink };
    return [...stone(point, isBlack ? 'black' : 'white'), label];
  };
  const ruling = (at: number): Figure[] => {
    const line = { kind: 'stroke', ink: 'line', width: at % far === 0 ? 0.05 : 0.028 } as const;
    const label = { kind: 'text', ink: 'line', height: 0.28 } as const;
    return [
      { ...line, through: [spot(0, at), spot(far, at)] },
      { ...line, through: [spot(at, 0), spot(at, far)] },
      { ...label, at: spot(at, -0.82), text: columnLetter(at).toUpperCase() },
      { ...label, at: spot(-0.85, at), text: String(at + 1) },
    ];
  };
  const star = (at: Spot): Figure => ({ kind: 'disc', at, radius: 0.1, ink: 'line' });

  return {
    side: far + 2 * MARGIN,
    board: [
      ...Array.from({ length: start.size }, (_, at) => ruling(at)).flat(),
      ...starPoints(start.size).map(spotOf).map(star),
      ...[...start.stones].flatMap(([point, colour]) => stone(point, colour)),
    ],
    moves: moves.map((move, index) => (move === 'pass' ? [] : numbered(move, index))),
  };
}
