import { BLACK } from './grid';

/** In the order of `RULES` in lib/rules. */
export const enum Rule {
  Freestyle,
  Standard,
  Renju,
  Caro,
  CaroExact,
}

export let rule: Rule = Rule.Freestyle;

export function selectRule(selected: Rule): void {
  rule = selected;
}

export function hasFouls(colour: i32): bool {
  return rule == Rule.Renju && colour == BLACK;
}

/** Whether a five fails when enemy stones stand at both its ends. */
export function isCaro(): bool {
  return rule >= Rule.Caro;
}

export function overlineWins(colour: i32): bool {
  return rule != Rule.Standard && rule != Rule.CaroExact && !hasFouls(colour);
}

/** Only in freestyle is the cell beyond a five of no interest. */
export function fifthCellMatters(): bool {
  return rule != Rule.Freestyle;
}
