import { FIXED_BYTES, RULE_TABLES_BYTES } from '../memory';

/** The trainer's memory, which follows the core's. */
export const TRAINED_RULES = 3;
const MODEL_BYTES: usize = 2 << 20;

export const SAVED_RULE_TABLES: usize = FIXED_BYTES;
export const MODEL: usize = SAVED_RULE_TABLES + TRAINED_RULES * RULE_TABLES_BYTES;
export const BATCH_ROWS: usize = MODEL + 4 * MODEL_BYTES;

/** A parameter's gradient and Adam's two averages lie at these distances after it. */
export const TO_GRADIENT: usize = MODEL_BYTES;
export const TO_MOMENTUM: usize = 2 * MODEL_BYTES;
export const TO_VARIANCE: usize = 3 * MODEL_BYTES;
