import { LocalArray } from '../memory';
import { CHANNELS } from './network-layout';

const totals = changetype<LocalArray<i32>>(memory.data(4 * CHANNELS, 16));

function addProducts(total: v128, inputPair: v128, weights: usize): v128 {
  return i32x4.add(total, i32x4.dot_i16x8_s(inputPair, v128.load(weights)));
}

function narrow(low: v128, high: v128, shift: i32, floor: i32): v128 {
  const packed = i16x8.narrow_i32x4_s(i32x4.shr_s(low, shift), i32x4.shr_s(high, shift));
  return i16x8.max_s(packed, i16x8.splat(<i16>floor));
}

/**
 * A fully connected layer from i16 inputs to i16 outputs, which are shifted down and held between
 * `floor` and the largest i16. There must be a multiple of 16 outputs.
 */
export function applyLayer(
  layer: usize,
  input: usize,
  inputs: i32,
  output: usize,
  outputs: i32,
  shift: i32,
  floor: i32,
): void {
  const stride = 4 * outputs;
  const inputEnd = input + 2 * inputs;
  if (ASC_FEATURE_SIMD) {
    for (let first = 0; first < outputs; first += 16) {
      let weights = layer + 4 * first;
      let total0 = v128.load(weights);
      let total1 = v128.load(weights + 16);
      let total2 = v128.load(weights + 32);
      let total3 = v128.load(weights + 48);
      for (let at = input; at < inputEnd; at += 4) {
        const pair = v128.load32_splat(at);
        weights += stride;
        total0 = addProducts(total0, pair, weights);
        total1 = addProducts(total1, pair, weights + 16);
        total2 = addProducts(total2, pair, weights + 32);
        total3 = addProducts(total3, pair, weights + 48);
      }
      v128.store(output + 2 * first, narrow(total0, total1, shift, floor));
      v128.store(output + 2 * first + 16, narrow(total2, total3, shift, floor));
    }
    return;
  }

  for (let index = 0; index < outputs; index++) totals[index] = load<i32>(layer + 4 * index);
  for (let at = input, weights = layer + stride; at < inputEnd; at += 4, weights += stride) {
    const even = <i32>load<i16>(at);
    const odd = <i32>load<i16>(at + 2);
    if ((even | odd) == 0) continue;
    for (let index = 0; index < outputs; index++) {
      const pair = load<i32>(weights + 4 * index);
      totals[index] += even * ((pair << 16) >> 16) + odd * (pair >> 16);
    }
  }
  for (let index = 0; index < outputs; index++) {
    store<i16>(output + 2 * index, max(floor, min(<i32>i16.MAX_VALUE, totals[index] >> shift)));
  }
}
