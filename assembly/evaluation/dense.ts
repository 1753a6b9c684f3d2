import { within } from '../arithmetic';
import { BLACK, WHITE } from '../board/grid';
import { toMove } from '../board/position';
import { SUMMED_LAYERS, SUMMED_LAYERS_BYTES } from '../memory';
import { ACTIVATION_BITS, BLOCK, OUTPUTS, WEIGHT_BITS } from './design';
import { layerPart, summedLayerAt, toRolePart } from './parts';
import { Tensor, weights } from './tensors';

/** In use, a layer is an i32 bias for each output, then i16 weights by input pair and output. */
function addressOf(layer: Tensor, mover: i32): usize {
  return SUMMED_LAYERS + 4 * summedLayerAt(layer, mover);
}

/** Adds up a layer's parts for each colour under the selected rule. */
export function buildLayer(layer: Tensor): void {
  assert(addressOf(layer, WHITE + 1) <= SUMMED_LAYERS + SUMMED_LAYERS_BYTES);
  for (let mover = BLACK; mover <= WHITE; mover++) {
    for (let row = 0; row < layer.rows; row++) {
      for (let column = 0; column < layer.columns; column++) {
        const part = layerPart(layer, row, column, mover);
        const weight = within(weights[part] + weights[part + toRolePart(layer, mover)], 0x7fff);
        const word = addressOf(layer, mover) + 4 * (layer.columns * ((row + 1) >> 1) + column);
        if (row == 0) store<i32>(word, weight << ACTIVATION_BITS);
        else store<i16>(word + 2 * ((row + 1) & 1), weight);
      }
    }
  }
}

function addProducts(total: v128, inputPair: v128, pairs: usize): v128 {
  return i32x4.add(total, i32x4.dot_i16x8_s(inputPair, v128.load(pairs)));
}

function narrow(low: v128, high: v128, floor: i32): v128 {
  const packed = i16x8.narrow_i32x4_s(
    i32x4.shr_s(low, WEIGHT_BITS),
    i32x4.shr_s(high, WEIGHT_BITS),
  );
  return i16x8.max_s(packed, i16x8.splat(<i16>floor));
}

function applyToBlock(
  pairs: usize,
  stride: i32,
  input: usize,
  end: usize,
  output: usize,
  floor: i32,
): void {
  let total0 = v128.load(pairs);
  let total1 = v128.load(pairs + 16);
  let total2 = v128.load(pairs + 32);
  let total3 = v128.load(pairs + 48);
  for (; input < end; input += 4) {
    const pair = v128.load32_splat(input);
    pairs += stride;
    total0 = addProducts(total0, pair, pairs);
    total1 = addProducts(total1, pair, pairs + 16);
    total2 = addProducts(total2, pair, pairs + 32);
    total3 = addProducts(total3, pair, pairs + 48);
  }
  v128.store(output, narrow(total0, total1, floor));
  v128.store(output + 16, narrow(total2, total3, floor));
}

function applyToFour(pairs: usize, input: usize, end: usize, output: usize, floor: i32): void {
  let total = v128.load(pairs);
  for (; input < end; input += 4) {
    pairs += 16;
    total = addProducts(total, v128.load32_splat(input), pairs);
  }
  v128.store64_lane(output, narrow(total, total, floor), 0);
}

function oneOutput(pairs: usize, stride: i32, input: usize, end: usize): i32 {
  let total = load<i32>(pairs);
  for (; input < end; input += 4) {
    pairs += stride;
    total +=
      <i32>load<i16>(input) * load<i16>(pairs) + <i32>load<i16>(input + 2) * load<i16>(pairs + 2);
  }
  return total >> WEIGHT_BITS;
}

/** The mover's layer, from i16 inputs to i16 outputs that are held at or above `floor`. */
export function applyLayer(layer: Tensor, input: usize, output: usize, floor: i32): void {
  const first = addressOf(layer, toMove);
  const outputs = layer.columns;
  const end = input + 2 * (layer.rows - 1);
  if (ASC_FEATURE_SIMD) {
    if (outputs == OUTPUTS) return applyToFour(first, input, end, output, floor);
    for (let index = 0; index < outputs; index += BLOCK) {
      applyToBlock(first + 4 * index, 4 * outputs, input, end, output + 2 * index, floor);
    }
    return;
  }
  for (let index = 0; index < outputs; index++) {
    const total = oneOutput(first + 4 * index, 4 * outputs, input, end);
    store<i16>(output + 2 * index, max(floor, min(<i32>i16.MAX_VALUE, total)));
  }
}
