import { LINE_CLASSES } from '../board/line-class';
import { SHAPES } from '../board/line-key';
import { classFor } from '../board/line-table';
import { opponent } from '../board/grid';
import { WEIGHT_FILE } from '../memory';
import { roleOf, ROLES } from './units';

/**
 * Each colour looks at every empty cell through the same weights: it adds a row for each of the
 * cell's four lines and keeps the positive channels. Those are summed over the board, and a head
 * turns the two sums into a value and into a vector that scores each cell as a move.
 */
export const VIEW_CHANNELS = 16;
export const CHANNELS = 2 * VIEW_CHANNELS;
export const HIDDEN = 32;
export const VALUE_HIDDEN = 16;

/** Fixed-point scales, as powers of two. The sums enter the head divided by `POOLING`. */
export const ROW_BITS = 7;
export const POOLING_BITS = 3;
export const WEIGHT_BITS = 10;
export const ACTIVATION_BITS = 8;

/** Eight parts make up a cell's channel, and together they must fit 16 bits. */
export const MAX_ROW_PART = 4095;

export const CLASS_PAIRS = LINE_CLASSES * LINE_CLASSES;

/** A row is the sum of one part for the line's shape and one for its two classes in this role. */
const VIEW_BYTES = 2 * VIEW_CHANNELS;
const CLASS_ROWS: usize = WEIGHT_FILE + SHAPES * VIEW_BYTES;
const HEADS: usize = CLASS_ROWS + ROLES * CLASS_PAIRS * VIEW_BYTES;

/** A layer is an i32 bias for each output, then i16 weights by input pair, output and input. */
export const HIDDEN_LAYER = 0;
export const VALUE_LAYER = HIDDEN_LAYER + HIDDEN * (4 + 2 * CHANNELS);
export const POLICY_LAYER = VALUE_LAYER + VALUE_HIDDEN * (4 + 2 * HIDDEN);
export const OUTPUT_LAYER = POLICY_LAYER + CHANNELS * (4 + 2 * HIDDEN);
const HEAD_BYTES = OUTPUT_LAYER + 16 + 2 * VALUE_HIDDEN + 16;

export const NETWORK_BYTES = <i32>(HEADS - WEIGHT_FILE) + ROLES * HEAD_BYTES;

export function weightOffset(input: i32, output: i32, outputs: i32): i32 {
  return 4 * (outputs * (1 + input / 2) + output) + 2 * (input & 1);
}

export function shapeRowAt(shape: i32): usize {
  return WEIGHT_FILE + shape * VIEW_BYTES;
}

export function classPairFor(classes: i32, colour: i32): i32 {
  return classFor(classes, colour) * LINE_CLASSES + classFor(classes, opponent(colour));
}

export function classRowIndex(classes: i32, colour: i32): i32 {
  return roleOf(colour) * CLASS_PAIRS + classPairFor(classes, colour);
}

export function classRowAt(index: i32): usize {
  return CLASS_ROWS + index * VIEW_BYTES;
}

export function headAt(role: i32): usize {
  return HEADS + role * HEAD_BYTES;
}
