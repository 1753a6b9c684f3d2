import { toMove } from '../board/position';
import { FEATURES, HIDDEN, Output, POOLING_BITS, VALUE_HIDDEN } from '../evaluation/design';
import { hiddenLayer, outputLayer, policyLayer, Tensor, valueLayer } from '../evaluation/tensors';
import { MoveList } from '../moves/move-list';
import { batchLayer, TO_LAYER_GRADIENT } from './batch';
import { featuresOf, propagateFeatures, sumFeatures } from './features';
import { addFloat, addScaled, dot, floatAt, setFloat, zero } from './floats';
import { judgeOutputs, judgePolicy, Label, MOVE_GRADIENTS, totalPreference } from './loss';

/** Each run of values is followed by its gradient. No run is longer than this. */
const RUN_LENGTH = FEATURES + HIDDEN + VALUE_HIDDEN;
const TO_RUN_GRADIENT = 4 * RUN_LENGTH;
const RUN_COUNT = 6;
const SUMS = memory.data(RUN_COUNT * 2 * TO_RUN_GRADIENT, 64);
const INPUTS = SUMS + 2 * TO_RUN_GRADIENT;
const HIDDEN_VALUES = INPUTS + 2 * TO_RUN_GRADIENT;
const VALUE_HIDDEN_VALUES = HIDDEN_VALUES + 2 * TO_RUN_GRADIENT;
const OUTPUT_VALUES = VALUE_HIDDEN_VALUES + 2 * TO_RUN_GRADIENT;
const POLICY_VECTOR = OUTPUT_VALUES + 2 * TO_RUN_GRADIENT;

const POOLING: f32 = 1 / <f32>(1 << POOLING_BITS);

/** Most moves are so unlikely that their gradients change nothing. */
const LEAST_GRADIENT: f32 = 1e-4;

/** Inputs below zero count as zero, which is the activation of the layer before. */
function forward(layer: Tensor, input: usize, output: usize): void {
  const biases = batchLayer(layer, toMove);
  const outputs = layer.columns;
  addScaled(output, biases, 1, outputs);
  for (let row = 1; row < layer.rows; row++) {
    const value = floatAt(input, row - 1);
    if (value > 0) addScaled(output, biases + 4 * outputs * row, value, outputs);
  }
}

function backward(layer: Tensor, input: usize, output: usize): void {
  const biases = batchLayer(layer, toMove);
  const outputs = layer.columns;
  const gradient = output + TO_RUN_GRADIENT;
  addScaled(biases + TO_LAYER_GRADIENT, gradient, 1, outputs);
  for (let row = 1; row < layer.rows; row++) {
    const value = floatAt(input, row - 1);
    if (value <= 0) continue;
    const weights = biases + 4 * outputs * row;
    addScaled(weights + TO_LAYER_GRADIENT, gradient, value, outputs);
    addFloat(input + TO_RUN_GRADIENT, row - 1, dot(weights, gradient, outputs));
  }
}

function learnValue(label: Label): void {
  forward(valueLayer, HIDDEN_VALUES, VALUE_HIDDEN_VALUES);
  forward(outputLayer, VALUE_HIDDEN_VALUES, OUTPUT_VALUES);
  judgeOutputs(OUTPUT_VALUES, OUTPUT_VALUES + TO_RUN_GRADIENT, label);
  backward(outputLayer, VALUE_HIDDEN_VALUES, OUTPUT_VALUES);
  backward(valueLayer, HIDDEN_VALUES, VALUE_HIDDEN_VALUES);
}

function learnPolicy(moves: MoveList): void {
  forward(policyLayer, HIDDEN_VALUES, POLICY_VECTOR);
  for (let index = 0; index < moves.length; index++) {
    const cell = moves.cellAt(index);
    setFloat(MOVE_GRADIENTS, cell, dot(featuresOf(cell), POLICY_VECTOR, FEATURES));
  }

  judgePolicy(moves);
  for (let index = 0; index < moves.length; index++) {
    const cell = moves.cellAt(index);
    const gradient = floatAt(MOVE_GRADIENTS, cell);
    if (abs(gradient) < LEAST_GRADIENT) continue;
    addScaled(POLICY_VECTOR + TO_RUN_GRADIENT, featuresOf(cell), gradient, FEATURES);
  }
  backward(policyLayer, HIDDEN_VALUES, POLICY_VECTOR);
}

/** Adds one position's gradient to the batch, and returns the logit of its expected result. */
export function learnPosition(moves: MoveList, label: Label): f32 {
  zero(SUMS, RUN_COUNT * 2 * RUN_LENGTH);
  sumFeatures(SUMS);
  addScaled(INPUTS, SUMS, POOLING, FEATURES);
  forward(hiddenLayer, INPUTS, HIDDEN_VALUES);

  learnValue(label);
  if (moves.length > 1 && totalPreference(moves) > 0) learnPolicy(moves);

  backward(hiddenLayer, INPUTS, HIDDEN_VALUES);
  addScaled(SUMS + TO_RUN_GRADIENT, INPUTS + TO_RUN_GRADIENT, POOLING, FEATURES);
  propagateFeatures(SUMS + TO_RUN_GRADIENT, POLICY_VECTOR);
  return floatAt(OUTPUT_VALUES, Output.Value);
}
