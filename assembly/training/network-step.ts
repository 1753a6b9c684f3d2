import { toMove } from '../board/position';
import {
  CHANNELS,
  HIDDEN,
  POOLING_BITS,
  VALUE_HIDDEN,
  VIEW_CHANNELS,
} from '../evaluation/network-layout';
import { MoveList } from '../moves/move-list';
import { batchHead, TO_HEAD_GRADIENT } from './batch';
import { activationsOf, propagateToRows, sumCells } from './cells';
import { addFloat, addScaled, dot, floatAt, setFloat, zero } from './floats';
import { judgePolicy, judgeValue, MOVE_LOGITS } from './loss';
import {
  HIDDEN_FLOATS,
  OUTPUT_FLOATS,
  POLICY_FLOATS,
  VALUE_FLOATS,
  VIEW_BYTES,
} from './network-model';

/** Each run of values is followed by its gradient. */
const TO_RUN_GRADIENT = 4 * CHANNELS;
const RUNS = memory.data(6 * 2 * TO_RUN_GRADIENT, 16);
const SUMS = RUNS;
const INPUT = SUMS + 2 * TO_RUN_GRADIENT;
const HIDDEN_RUN = INPUT + 2 * TO_RUN_GRADIENT;
const VALUE_RUN = HIDDEN_RUN + 2 * TO_RUN_GRADIENT;
const POLICY_RUN = VALUE_RUN + 2 * TO_RUN_GRADIENT;
const POLICY_VECTOR = POLICY_RUN + 2 * TO_RUN_GRADIENT;

const POOLING: f32 = 1 / <f32>(1 << POOLING_BITS);

/** Between the mover's view first and Black's view first, in either direction. */
function addInOtherOrder(to: usize, from: usize, scale: f32): void {
  addScaled(to, from + toMove * VIEW_BYTES, scale, VIEW_CHANNELS);
  addScaled(to + VIEW_BYTES, from + (1 - toMove) * VIEW_BYTES, scale, VIEW_CHANNELS);
}

/** Inputs below zero count as zero, which is the activation of the layer before. */
function forward(layer: usize, input: usize, inputs: i32, output: usize, outputs: i32): void {
  addScaled(output, layer, 1, outputs);
  for (let index = 0; index < inputs; index++) {
    const value = floatAt(input, index);
    if (value > 0) addScaled(output, layer + 4 * outputs * (1 + index), value, outputs);
  }
}

function backward(layer: usize, input: usize, inputs: i32, output: usize, outputs: i32): void {
  const gradient = output + TO_RUN_GRADIENT;
  addScaled(layer + TO_HEAD_GRADIENT, gradient, 1, outputs);
  for (let index = 0; index < inputs; index++) {
    const value = floatAt(input, index);
    if (value <= 0) continue;
    const weights = layer + 4 * outputs * (1 + index);
    addScaled(weights + TO_HEAD_GRADIENT, gradient, value, outputs);
    addFloat(input + TO_RUN_GRADIENT, index, dot(weights, gradient, outputs));
  }
}

function learnValue(head: usize, target: f32): f32 {
  const output = head + OUTPUT_FLOATS;
  forward(head + VALUE_FLOATS, HIDDEN_RUN, HIDDEN, VALUE_RUN, VALUE_HIDDEN);
  let logit = floatAt(output, VALUE_HIDDEN);
  for (let index = 0; index < VALUE_HIDDEN; index++) {
    logit += max<f32>(0, floatAt(VALUE_RUN, index)) * floatAt(output, index);
  }

  const gradient = judgeValue(logit, target);
  addFloat(output + TO_HEAD_GRADIENT, VALUE_HIDDEN, gradient);
  for (let index = 0; index < VALUE_HIDDEN; index++) {
    if (floatAt(VALUE_RUN, index) <= 0) continue;
    addFloat(output + TO_HEAD_GRADIENT, index, gradient * floatAt(VALUE_RUN, index));
    setFloat(VALUE_RUN + TO_RUN_GRADIENT, index, gradient * floatAt(output, index));
  }
  backward(head + VALUE_FLOATS, HIDDEN_RUN, HIDDEN, VALUE_RUN, VALUE_HIDDEN);
  return logit;
}

function learnPolicy(head: usize, moves: MoveList, best: i32): void {
  forward(head + POLICY_FLOATS, HIDDEN_RUN, HIDDEN, POLICY_RUN, CHANNELS);
  addInOtherOrder(POLICY_VECTOR, POLICY_RUN, 1);
  for (let index = 0; index < moves.length; index++) {
    const cell = moves.cellAt(index);
    setFloat(MOVE_LOGITS, cell, dot(activationsOf(cell), POLICY_VECTOR, CHANNELS));
  }

  judgePolicy(moves, best);
  const vectorGradient = POLICY_VECTOR + TO_RUN_GRADIENT;
  for (let index = 0; index < moves.length; index++) {
    const cell = moves.cellAt(index);
    addScaled(vectorGradient, activationsOf(cell), floatAt(MOVE_LOGITS, cell), CHANNELS);
  }
  addInOtherOrder(POLICY_RUN + TO_RUN_GRADIENT, vectorGradient, 1);
  backward(head + POLICY_FLOATS, HIDDEN_RUN, HIDDEN, POLICY_RUN, CHANNELS);
}

/** Adds one position's gradient to the batch, and returns the logit of its expected result. */
export function learnNetwork(moves: MoveList, best: i32, target: f32): f32 {
  const head = batchHead(toMove);
  zero(RUNS, 6 * 2 * CHANNELS);
  sumCells(SUMS);
  addInOtherOrder(INPUT, SUMS, POOLING);
  forward(head + HIDDEN_FLOATS, INPUT, CHANNELS, HIDDEN_RUN, HIDDEN);

  const logit = learnValue(head, target);
  if (best) learnPolicy(head, moves, best);

  backward(head + HIDDEN_FLOATS, INPUT, CHANNELS, HIDDEN_RUN, HIDDEN);
  addInOtherOrder(SUMS + TO_RUN_GRADIENT, INPUT + TO_RUN_GRADIENT, POOLING);
  propagateToRows(SUMS + TO_RUN_GRADIENT, POLICY_VECTOR);
  return logit;
}
