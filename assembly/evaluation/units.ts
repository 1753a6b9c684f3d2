import { BLACK } from '../board/grid';
import { Rule, rule } from '../board/rule';

/** A score of this much is odds of e to 1. */
export const SCORE_PER_LOGIT = 200;

/** A policy score higher by this much makes a move twice as likely. */
export const BIT = 32;

/** Weights differ by the part that a colour plays: freestyle, standard, renju's Black or White. */
export const ROLES = 4;

/** Caro has no weights of its own, and borrows those of the rule with the same overlines. */
export function roleOf(colour: i32): i32 {
  if (rule == Rule.Renju) return colour == BLACK ? 2 : 3;
  return rule == Rule.Standard || rule == Rule.CaroExact ? 1 : 0;
}
