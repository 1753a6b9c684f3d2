import { WHITE } from '../board/grid';
import { Rule, rule } from '../board/rule';

/** A score of this much is odds of e to 1. */
export const SCORE_PER_LOGIT = 200;

/** A policy score higher by this much makes a move twice as likely. */
export const BIT = 32;

/** Weights differ by the part that a colour plays. Each rule has one, and renju has two. */
export const ROLES = 6;

export function roleOf(colour: i32): i32 {
  return rule + i32(rule > Rule.Renju || (rule == Rule.Renju && colour == WHITE));
}
