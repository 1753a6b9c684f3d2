import { WEIGHTS } from '../memory';
import { CHANNELS, FILTERED_CHANNELS, HIDDEN, PLAIN_CHANNELS, VALUE_HIDDEN } from './design';
import { tensorAt, weightCount, weights } from './tensors';

/** What the host needs to know to load a weight file, or to convert an older one. */

const DIMENSIONS = memory.data<i32>([
  CHANNELS,
  PLAIN_CHANNELS,
  FILTERED_CHANNELS,
  HIDDEN,
  VALUE_HIDDEN,
]);

export function dimension(index: i32): i32 {
  return load<i32>(DIMENSIONS + 4 * index);
}

export function weightsAddress(): usize {
  return WEIGHTS;
}

export function weightsLength(): i32 {
  return weightCount;
}

export function setWeight(tensor: i32, copy: i32, row: i32, column: i32, value: f32): void {
  weights[tensorAt(tensor).rowAt(row, copy) + column] = tensorAt(tensor).rounded(value);
}
