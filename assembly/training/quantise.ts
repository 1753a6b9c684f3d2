import { BLACK, WHITE } from '../board/grid';
import { SHAPES } from '../board/line-key';
import * as layout from '../evaluation/network-layout';
import { CHANNELS, HIDDEN, VALUE_HIDDEN, VIEW_CHANNELS } from '../evaluation/network-layout';
import { ROLES } from '../evaluation/units';
import { addScaled, floatAt, toFixed, zero } from './floats';
import * as model from './network-model';

const SUM = memory.data(4 * model.HEAD_LENGTH, 16);
export const SUM_BITS = layout.ROW_BITS + layout.POOLING_BITS;
export const WEIGHT_SCALE = <f32>(1 << layout.WEIGHT_BITS);

/** The engine's policy is in bits, and the trainer's in natural logarithms. */
export const POLICY_SCALE = WEIGHT_SCALE * Mathf.LOG2E;

function writeRow(row: usize, first: usize, second: usize, third: usize): void {
  for (let channel = 0; channel < VIEW_CHANNELS; channel++) {
    let sum = floatAt(first, channel);
    if (second) sum += floatAt(second, channel);
    if (third) sum += floatAt(third, channel);
    store<i16>(row + 2 * channel, toFixed(sum, <f32>(1 << layout.ROW_BITS), layout.MAX_ROW_PART));
  }
}

function writeRows(): void {
  for (let shape = 0; shape < SHAPES; shape++) {
    const own = model.isBareShape(shape) ? 0 : model.armPart(shape, BLACK);
    const enemy = model.isBareShape(shape) ? 0 : model.armPart(shape, WHITE);
    writeRow(layout.shapeRowAt(shape), model.shapePart(shape), own, enemy);
  }
  for (let row = 0; row < ROLES * layout.CLASS_PAIRS; row++) {
    writeRow(layout.classRowAt(row), model.commonClassPart(row), model.roleClassPart(row), 0);
  }
}

function writeLayer(
  to: usize,
  from: usize,
  inputs: i32,
  outputs: i32,
  inputBits: i32,
  scale: f32,
): void {
  for (let output = 0; output < outputs; output++) {
    const bias = toFixed(floatAt(from, output), scale * <f32>(1 << inputBits), 1 << 30);
    store<i32>(to + 4 * output, bias);
    for (let input = 0; input < inputs; input++) {
      const weight = toFixed(floatAt(from, outputs * (1 + input) + output), scale, i16.MAX_VALUE);
      store<i16>(to + layout.weightOffset(input, output, outputs), weight);
    }
  }
}

function writeHead(role: i32): void {
  const head = layout.headAt(role);
  const bits = layout.ACTIVATION_BITS;
  zero(SUM, model.HEAD_LENGTH);
  addScaled(SUM, model.COMMON_HEAD, 1, model.HEAD_LENGTH);
  addScaled(SUM, model.roleHead(role), 1, model.HEAD_LENGTH);

  writeLayer(
    head + layout.HIDDEN_LAYER,
    SUM + model.HIDDEN_FLOATS,
    CHANNELS,
    HIDDEN,
    SUM_BITS,
    WEIGHT_SCALE,
  );
  writeLayer(
    head + layout.VALUE_LAYER,
    SUM + model.VALUE_FLOATS,
    HIDDEN,
    VALUE_HIDDEN,
    bits,
    WEIGHT_SCALE,
  );
  writeLayer(
    head + layout.POLICY_LAYER,
    SUM + model.POLICY_FLOATS,
    HIDDEN,
    CHANNELS,
    bits,
    POLICY_SCALE,
  );

  const output = SUM + model.OUTPUT_FLOATS;
  const bias = toFixed(floatAt(output, VALUE_HIDDEN), WEIGHT_SCALE * <f32>(1 << bits), 1 << 30);
  store<i32>(head + layout.OUTPUT_LAYER, bias);
  for (let input = 0; input < VALUE_HIDDEN; input++) {
    const weight = toFixed(floatAt(output, input), WEIGHT_SCALE, i16.MAX_VALUE);
    store<i16>(head + layout.OUTPUT_LAYER + 4 + 2 * input, weight);
  }
}

/** Adds up the parts and rounds them into the engine's layout. */
export function quantiseNetwork(): void {
  writeRows();
  for (let role = 0; role < ROLES; role++) writeHead(role);
}
