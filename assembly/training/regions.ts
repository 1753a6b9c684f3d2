import { Rule } from '../board/rule';
import { FIXED_BYTES, RULE_TABLES_BYTES, WEIGHTS_BYTES } from '../memory';

/** The trainer's memory, which follows the core's. */
export const RULES = Rule.CaroExact + 1;

/** A weight is an f32 here. Its gradient and Adam's two averages lie at these distances after it. */
export const TO_GRADIENT: usize = 2 * WEIGHTS_BYTES + 1024;
export const TO_MOMENTUM: usize = 2 * TO_GRADIENT;
export const TO_VARIANCE: usize = 3 * TO_GRADIENT;

export const SAVED_RULE_TABLES: usize = FIXED_BYTES;
export const MODEL: usize = SAVED_RULE_TABLES + <usize>RULES * RULE_TABLES_BYTES;
export const BATCH_ROWS: usize = MODEL + 4 * TO_GRADIENT;

export function modelAt(weight: i32): usize {
  return MODEL + 4 * weight;
}
