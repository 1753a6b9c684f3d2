import { LINE_CLASSES } from '../board/line-class';
import { SHAPES } from '../board/line-key';
import { SharedArray, WEIGHTS, WEIGHTS_BYTES } from '../memory';
import {
  ACTIVATION_BITS,
  CHANNELS,
  FEATURES,
  FILTER_BITS,
  FILTERED_CHANNELS,
  HIDDEN,
  OUTPUTS,
  VALUE_HIDDEN,
  WEIGHT_BITS,
} from './design';
import { ROLES } from './units';

/**
 * A table of weights. One with roles has a copy that is common to all of them, then a copy for
 * each, and a weight is the sum of the two. So every rule learns from the others' games.
 */
@unmanaged
export class Tensor {
  start: i32;
  rows: i32;
  columns: i32;
  copies: i32;
  bits: i32;
  /** The weights in one copy. */
  length: i32;

  /** Where a row begins among all the weights. */
  @inline
  rowAt(row: i32, copy: i32 = COMMON): i32 {
    return this.start + copy * this.length + row * this.columns;
  }

  get end(): i32 {
    return this.rowAt(0, this.copies);
  }

  get scale(): f32 {
    return <f32>(1 << this.bits);
  }

  rounded(value: f32): i32 {
    return <i32>max<f32>(-0x7fff, min<f32>(0x7fff, nearest(value * this.scale)));
  }
}

export const COMMON = 0;
const SHARED = 1;
const BY_ROLE = 1 + ROLES;

const MAX_TENSORS = 16;
const TENSORS = memory.data(MAX_TENSORS * offsetof<Tensor>());

export let tensorCount = 0;
export let weightCount = 0;

export function tensorAt(index: i32): Tensor {
  return changetype<Tensor>(TENSORS + index * offsetof<Tensor>());
}

function addTensor(rows: i32, columns: i32, copies: i32, bits: i32): Tensor {
  const tensor = tensorAt(tensorCount++);
  tensor.start = weightCount;
  tensor.rows = rows;
  tensor.columns = columns;
  tensor.copies = copies;
  tensor.bits = bits;
  tensor.length = rows * columns;
  weightCount = tensor.end;
  assert(tensorCount <= MAX_TENSORS && <usize>(2 * weightCount) <= WEIGHTS_BYTES);
  return tensor;
}

/** The ways that one colour's stones and room can lie on the two sides of a cell. */
export const ARM_PAIRS = (31 * 32) / 2;
const CLASS_PAIRS = LINE_CLASSES * LINE_CLASSES;

// These are in the order of the weight file, which `TENSORS` in lib/engine repeats.
export const shapes = addTensor(SHAPES, CHANNELS, SHARED, ACTIVATION_BITS);
export const arms = addTensor(2 * ARM_PAIRS, CHANNELS, BY_ROLE, ACTIVATION_BITS);
export const classes = addTensor(CLASS_PAIRS, CHANNELS, BY_ROLE, ACTIVATION_BITS);
export const diagonalArms = addTensor(2 * ARM_PAIRS, CHANNELS, SHARED, ACTIVATION_BITS);
export const diagonalClasses = addTensor(CLASS_PAIRS, CHANNELS, SHARED, ACTIVATION_BITS);

/** The rows weigh the cell itself, the four at its sides and the four at its corners. */
export const filter = addTensor(3, FILTERED_CHANNELS, SHARED, FILTER_BITS);
export const filterBias = addTensor(1, FILTERED_CHANNELS, SHARED, ACTIVATION_BITS);

/** A layer's first row is its biases, and each input has a row after that. */
export const hiddenLayer = addTensor(1 + FEATURES, HIDDEN, BY_ROLE, WEIGHT_BITS);
export const policyLayer = addTensor(1 + HIDDEN, FEATURES, BY_ROLE, WEIGHT_BITS);
export const valueLayer = addTensor(1 + HIDDEN, VALUE_HIDDEN, BY_ROLE, WEIGHT_BITS);
export const outputLayer = addTensor(1 + VALUE_HIDDEN, OUTPUTS, BY_ROLE, WEIGHT_BITS);

export const weights = changetype<SharedArray<i16>>(WEIGHTS);
