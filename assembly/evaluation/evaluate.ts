import { within } from '../arithmetic';
import { MAX_PLY } from '../board/ply';
import { ply } from '../board/position';
import { local } from '../memory';
import { CELL_BITS, MoveList } from '../moves/move-list';
import { channelsOf } from './cells';
import { applyLayer, buildLayer } from './dense';
import { ACTIVATION_BITS, FEATURES, HIDDEN, Output, OUTPUTS, VALUE_HIDDEN } from './design';
import { buildFilter, filteredAt, POINT_BYTES } from './filter';
import { positive, sumOfWords } from './lanes';
import { buildPatternRows, ROW_BYTES } from './pattern-rows';
import { isHiddenKnown, pooledSums, updateNetwork } from './sums';
import { hiddenLayer, outputLayer, policyLayer, valueLayer } from './tensors';
import { BIT, SCORE_PER_LOGIT } from './units';

/**
 * The network's head. One hidden layer reads the sums over the board. From it come the value, and a
 * vector whose product with a cell's features is that move's policy score.
 */
const HIDDEN_VALUES = memory.data(2 * HIDDEN * (MAX_PLY + 1), 64);
const VALUE_HIDDEN_VALUES = memory.data(2 * VALUE_HIDDEN, 16);
const OUTPUT_VALUES = memory.data(2 * OUTPUTS, 16);
const POLICY_VECTOR = memory.data(2 * FEATURES, 64);

const MAX_EVALUATION = 4000;

/** The policy is trained in natural logarithms, and the search counts in bits. */
const PRODUCT_PER_POINT = <i32>((<f64>(1 << (2 * ACTIVATION_BITS)) * 0.693) / BIT);
if (PRODUCT_PER_POINT <= 1 << CELL_BITS) ERROR('A policy score may not fit beside its cell.');

/** To be called when the rule or the weights have changed. */
export function buildNetwork(): void {
  buildPatternRows();
  buildFilter();
  buildLayer(hiddenLayer);
  buildLayer(policyLayer);
  buildLayer(valueLayer);
  buildLayer(outputLayer);
}

/** The value and the policy share it, so it is kept while the position's moves are searched. */
function hiddenValues(): usize {
  updateNetwork();
  const hidden = local(HIDDEN_VALUES + 2 * HIDDEN * ply);
  if (!isHiddenKnown[ply]) applyLayer(hiddenLayer, pooledSums(), hidden, 0);
  isHiddenKnown[ply] = 1;
  return hidden;
}

/** One output of the last evaluation, as a score. */
export function lastOutput(output: Output): i32 {
  return (<i32>load<i16>(local(OUTPUT_VALUES) + 2 * output) * SCORE_PER_LOGIT) >> ACTIVATION_BITS;
}

/** The score for the side to move, in a position where nobody has a four. */
export function evaluate(): i32 {
  const values = local(VALUE_HIDDEN_VALUES);
  applyLayer(valueLayer, hiddenValues(), values, 0);
  applyLayer(outputLayer, values, local(OUTPUT_VALUES), i16.MIN_VALUE);
  return within(lastOutput(Output.Value), MAX_EVALUATION);
}

function productOf(channels: usize, vector: usize): v128 {
  return i32x4.dot_i16x8_s(positive<v128>(v128.load(channels)), v128.load(vector));
}

function addProducts(sum: v128, channels: usize, vector: usize, bytes: i32): v128 {
  for (let at = 0; at < bytes; at += 32) {
    const from = channels + at;
    const by = vector + at;
    sum = i32x4.add(sum, i32x4.add(productOf(from, by), productOf(from + 16, by + 16)));
  }
  return sum;
}

function sumProducts(channels: usize, vector: usize, bytes: i32): i32 {
  let sum = 0;
  for (let at = 0; at < bytes; at += 4) {
    const views = positive<i32>(load<i32>(channels + at));
    sum += (views & 0xffff) * load<i16>(vector + at) + (views >> 16) * load<i16>(vector + at + 2);
  }
  return sum;
}

function productWithFeatures(cell: i32, vector: usize): i32 {
  const channels = channelsOf(cell);
  const filtered = filteredAt(cell);
  if (ASC_FEATURE_SIMD) {
    const sum = addProducts(i32x4.splat(0), channels, vector, ROW_BYTES);
    return sumOfWords(addProducts(sum, filtered, vector + ROW_BYTES, POINT_BYTES));
  }
  return (
    sumProducts(channels, vector, ROW_BYTES) +
    sumProducts(filtered, vector + ROW_BYTES, POINT_BYTES)
  );
}

export function scorePolicy(list: MoveList): void {
  const vector = local(POLICY_VECTOR);
  applyLayer(policyLayer, hiddenValues(), vector, i16.MIN_VALUE);
  const length = list.length;
  for (let index = 0; index < length; index++) {
    const cell = list.cellAt(index);
    list.set(index, cell, productWithFeatures(cell, vector) / PRODUCT_PER_POINT);
  }
}
