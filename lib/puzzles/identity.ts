import { chance } from '../players/chance.ts';
import { coordinatesOf, pointAt } from '../rules/point.ts';
import type { Position } from '../rules/position.ts';
import type { Rule } from '../rules/rule.ts';
import { SYMMETRIES, transformPosition } from '../rules/symmetry.ts';

/** The stones, shifted to the corner. Capitals mark the mover's, whichever colour that is. */
function writeShape({ stones, toMove }: Position): string {
  const places = [...stones].map(([point, colour]) => ({ ...coordinatesOf(point), colour }));
  const left = Math.min(...places.map(({ column }) => column));
  const bottom = Math.min(...places.map(({ row }) => row));
  return places
    .map(({ column, row, colour }) => {
      const point = pointAt(column - left, row - bottom);
      return colour === toMove ? point.toUpperCase() : point;
    })
    .sort()
    .join('');
}

/** The same text for positions that differ only by a turn, a mirror, a shift or swapped colours. */
export function shapeOf(position: Position): string {
  return SYMMETRIES.map((symmetry) => writeShape(transformPosition(position, symmetry))).sort()[0];
}

/** Eight characters that depend on the position alone, so progress and links survive a new set. */
export function puzzleId(position: Position, rule: Rule): string {
  const subject = `${rule} ${position.size} ${position.toMove} ${shapeOf(position)}`;
  return [1, 2]
    .map((seed) => Math.floor(chance(seed, subject) * 36 ** 4).toString(36))
    .map((half) => half.padStart(4, '0'))
    .join('');
}
