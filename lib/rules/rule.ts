/** Under `caro` an overline wins; under `caro-exact` only exactly five does. */
export const RULES = ['freestyle', 'standard', 'renju', 'caro', 'caro-exact'] as const;

export type Rule = (typeof RULES)[number];

export function isRule(value: unknown): value is Rule {
  return RULES.includes(value as Rule);
}
