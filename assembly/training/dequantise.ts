import { BLACK, WHITE } from '../board/grid';
import { SHAPES } from '../board/line-key';
import * as layout from '../evaluation/network-layout';
import { CHANNELS, HIDDEN, VALUE_HIDDEN, VIEW_CHANNELS } from '../evaluation/network-layout';
import { ROLES } from '../evaluation/units';
import { addScaled, setFloat, zero } from './floats';
import * as model from './network-model';
import { POLICY_SCALE, SUM_BITS, WEIGHT_SCALE } from './quantise';

const ARM_SWEEPS = 40;
const ARM_RATE: f32 = 0.02;

function readRun(to: usize, from: usize, length: i32, scale: f32): void {
  for (let index = 0; index < length; index++) {
    setFloat(to, index, <f32>load<i16>(from + 2 * index) / scale);
  }
}

function readRow(part: usize, row: usize): void {
  readRun(part, row, VIEW_CHANNELS, <f32>(1 << layout.ROW_BITS));
}

/** Sets a shape's own part to what its arms leave of its row, after moving them towards it. */
function readShape(shape: i32, armRate: f32): void {
  const part = model.shapePart(shape);
  readRow(part, layout.shapeRowAt(shape));
  if (model.isBareShape(shape)) return;
  for (let colour = BLACK; colour <= WHITE; colour++) {
    addScaled(part, model.armPart(shape, colour), -1, VIEW_CHANNELS);
  }
  for (let colour = BLACK; colour <= WHITE; colour++) {
    addScaled(model.armPart(shape, colour), part, armRate, VIEW_CHANNELS);
  }
}

function readShapes(): void {
  for (let sweep = ARM_SWEEPS; sweep >= 0; sweep--) {
    const armRate = (ARM_RATE * <f32>sweep) / <f32>ARM_SWEEPS;
    for (let shape = 0; shape < SHAPES; shape++) readShape(shape, armRate);
  }
}

/** Moves the mean of the roles' parts, which lie `stride` bytes apart, into their common part. */
function shareMean(common: usize, first: usize, stride: usize, length: i32): void {
  zero(common, length);
  for (let role = 0; role < ROLES; role++) {
    addScaled(common, first + role * stride, 1 / <f32>ROLES, length);
  }
  for (let role = 0; role < ROLES; role++) addScaled(first + role * stride, common, -1, length);
}

function readClasses(): void {
  for (let row = 0; row < ROLES * layout.CLASS_PAIRS; row++) {
    readRow(model.roleClassPart(row), layout.classRowAt(row));
  }
  const length = layout.CLASS_PAIRS * VIEW_CHANNELS;
  shareMean(model.commonClassPart(0), model.roleClassPart(0), 4 * length, length);
}

function readLayer(
  to: usize,
  from: usize,
  inputs: i32,
  outputs: i32,
  inputBits: i32,
  scale: f32,
): void {
  for (let output = 0; output < outputs; output++) {
    setFloat(to, output, <f32>load<i32>(from + 4 * output) / (scale * <f32>(1 << inputBits)));
    for (let input = 0; input < inputs; input++) {
      const weight = load<i16>(from + layout.weightOffset(input, output, outputs));
      setFloat(to, outputs * (1 + input) + output, <f32>weight / scale);
    }
  }
}

function readHead(role: i32): void {
  const to = model.roleHead(role);
  const from = layout.headAt(role);
  const bits = layout.ACTIVATION_BITS;
  readLayer(
    to + model.HIDDEN_FLOATS,
    from + layout.HIDDEN_LAYER,
    CHANNELS,
    HIDDEN,
    SUM_BITS,
    WEIGHT_SCALE,
  );
  readLayer(
    to + model.VALUE_FLOATS,
    from + layout.VALUE_LAYER,
    HIDDEN,
    VALUE_HIDDEN,
    bits,
    WEIGHT_SCALE,
  );
  readLayer(
    to + model.POLICY_FLOATS,
    from + layout.POLICY_LAYER,
    HIDDEN,
    CHANNELS,
    bits,
    POLICY_SCALE,
  );

  const output = to + model.OUTPUT_FLOATS;
  const bias = <f32>load<i32>(from + layout.OUTPUT_LAYER) / (WEIGHT_SCALE * <f32>(1 << bits));
  setFloat(output, VALUE_HIDDEN, bias);
  readRun(output, from + layout.OUTPUT_LAYER + 4, VALUE_HIDDEN, WEIGHT_SCALE);
}

/**
 * Splits the engine's weights into the model's parts. The shared parts get all that they can
 * explain, because training shrinks the private ones fast.
 */
export function dequantiseNetwork(): void {
  readShapes();
  readClasses();
  for (let role = 0; role < ROLES; role++) readHead(role);
  shareMean(model.COMMON_HEAD, model.roleHead(0), 4 * model.HEAD_LENGTH, model.HEAD_LENGTH);
}
