import type { Rule } from '../../lib/rules/rule.ts';

export interface Variant {
  readonly rule: Rule;
  readonly size: number;
}

const FREESTYLE: Variant = { rule: 'freestyle', size: 15 };
const STANDARD: Variant = { rule: 'standard', size: 15 };
const RENJU: Variant = { rule: 'renju', size: 15 };
const CARO: Variant = { rule: 'caro', size: 15 };
const LARGE: Variant = { rule: 'freestyle', size: 20 };

/** Renju has the largest share, since its two colours play different games. */
// prettier-ignore
const ROTATION: readonly Variant[] = [
  FREESTYLE, RENJU, STANDARD, LARGE, RENJU, CARO, FREESTYLE, RENJU,
  STANDARD, LARGE, RENJU, { rule: 'caro-exact', size: 15 },
  FREESTYLE, RENJU, STANDARD, LARGE, RENJU, CARO, FREESTYLE, RENJU,
  STANDARD, FREESTYLE, RENJU, { rule: 'caro', size: 20 },
];

/** The game that a numbered piece of work plays. The rules and sizes take turns. */
export function variantFor(index: number): Variant {
  return ROTATION[index % ROTATION.length];
}
