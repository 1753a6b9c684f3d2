import { within } from '../arithmetic';
import { toMove } from '../board/position';
import { local } from '../memory';
import { MoveList } from '../moves/move-list';
import { channelsOf, updateAccumulators } from './accumulator';
import { applyLayer } from './dense';
import { positiveLanes, positiveVector } from './lanes';
import {
  ACTIVATION_BITS,
  CHANNELS,
  headAt,
  HIDDEN,
  HIDDEN_LAYER,
  OUTPUT_LAYER,
  POLICY_LAYER,
  POOLING_BITS,
  ROW_BITS,
  VALUE_HIDDEN,
  VALUE_LAYER,
  WEIGHT_BITS,
} from './network-layout';
import { ROW_BYTES } from './pattern-rows';
import { BIT, roleOf, SCORE_PER_LOGIT } from './units';

const MOVER_FIRST = memory.data(ROW_BYTES, 16);
const HIDDEN_VALUES = memory.data(2 * HIDDEN, 16);
const VALUE_HIDDEN_VALUES = memory.data(2 * VALUE_HIDDEN, 16);
const POLICY_VECTOR = memory.data(ROW_BYTES, 16);

const HIDDEN_SHIFT = ROW_BITS + POOLING_BITS + WEIGHT_BITS - ACTIVATION_BITS;
const POLICY_PER_BIT = (1 << (ROW_BITS + ACTIVATION_BITS)) / BIT;

/** Heads take the mover's view first and the accumulators hold Black's first. Converts either way. */
function copyInOtherOrder(to: usize, from: usize): void {
  const swap = toMove * (ROW_BYTES / 2);
  if (ASC_FEATURE_SIMD) {
    for (let at = 0; at < ROW_BYTES; at += 16) v128.store(to + at, v128.load(from + (at ^ swap)));
  } else {
    for (let at = 0; at < ROW_BYTES; at += 4) store<i32>(to + at, load<i32>(from + (at ^ swap)));
  }
}

function computeHidden(head: usize): usize {
  const input = local(MOVER_FIRST);
  const hidden = local(HIDDEN_VALUES);
  copyInOtherOrder(input, updateAccumulators());
  applyLayer(head + HIDDEN_LAYER, input, CHANNELS, hidden, HIDDEN, HIDDEN_SHIFT, 0);
  return hidden;
}

export function networkValue(): i32 {
  const head = headAt(roleOf(toMove));
  const values = local(VALUE_HIDDEN_VALUES);
  applyLayer(head + VALUE_LAYER, computeHidden(head), HIDDEN, values, VALUE_HIDDEN, WEIGHT_BITS, 0);
  let logit = load<i32>(head + OUTPUT_LAYER);
  for (let at = 0; at < 2 * VALUE_HIDDEN; at += 2) {
    logit += <i32>load<i16>(values + at) * load<i16>(head + OUTPUT_LAYER + 4 + at);
  }
  return ((logit >> WEIGHT_BITS) * SCORE_PER_LOGIT) >> ACTIVATION_BITS;
}

function dotVector(channels: usize, vector: usize): v128 {
  return i32x4.dot_i16x8_s(positiveVector(v128.load(channels)), v128.load(vector));
}

function dotChannels(channels: usize, vector: usize): i32 {
  if (ASC_FEATURE_SIMD) {
    let sum = i32x4.add(
      i32x4.add(dotVector(channels, vector), dotVector(channels + 16, vector + 16)),
      i32x4.add(dotVector(channels + 32, vector + 32), dotVector(channels + 48, vector + 48)),
    );
    sum = i32x4.add(sum, v128.shuffle<i32>(sum, sum, 2, 3, 0, 1));
    return i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 1);
  }
  let sum = 0;
  for (let at = 0; at < ROW_BYTES; at += 4) {
    const pair = positiveLanes(load<i32>(channels + at));
    sum += (pair & 0xffff) * load<i16>(vector + at) + (pair >> 16) * load<i16>(vector + at + 2);
  }
  return sum;
}

export function networkPolicy(list: MoveList): void {
  const head = headAt(roleOf(toMove));
  const hidden = computeHidden(head);
  const output = local(MOVER_FIRST);
  const vector = local(POLICY_VECTOR);
  applyLayer(head + POLICY_LAYER, hidden, HIDDEN, output, CHANNELS, WEIGHT_BITS, i16.MIN_VALUE);
  copyInOtherOrder(vector, output);
  const length = list.length;
  for (let index = 0; index < length; index++) {
    const cell = list.cellAt(index);

    const score = dotChannels(channelsOf(cell), vector) / POLICY_PER_BIT;
    list.set(index, cell, within(score, 1 << 20));
  }
}
