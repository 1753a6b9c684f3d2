import type { WeightExports } from './core.ts';

/** In the order of assembly/evaluation/tensors.ts. */
export const TENSORS = [
  ...['shapes', 'arms', 'classes', 'diagonalArms', 'diagonalClasses'],
  ...['filter', 'filterBias', 'hiddenLayer', 'policyLayer', 'valueLayer', 'outputLayer'],
] as const;

/** Freestyle, standard, renju's Black, renju's White, caro and caro with exactly five. */
export const ROLES = [0, 1, 2, 3, 4, 5] as const;

/** A weight is the same for every role, or has a value for each. */
export type SetWeight = (
  tensor: (typeof TENSORS)[number],
  row: number,
  column: number,
  value: number | readonly number[],
) => void;

/** The common copy gets the roles' mean, because training shrinks the roles' own parts. */
export function weightSetter(exports: WeightExports): SetWeight {
  return (name, row, column, value) => {
    const tensor = TENSORS.indexOf(name);
    if (typeof value === 'number') return exports.setWeight(tensor, 0, row, column, value);
    const mean = Math.round((128 * value.reduce((sum, one) => sum + one)) / value.length) / 128;
    exports.setWeight(tensor, 0, row, column, mean);
    for (const role of ROLES) exports.setWeight(tensor, 1 + role, row, column, value[role] - mean);
  };
}
