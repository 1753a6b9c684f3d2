import { CELLS } from '../board/grid';
import { Output } from '../evaluation/design';
import { MoveList } from '../moves/move-list';
import { floatAt, setFloat, zero } from './floats';

/** A result says less than the best moves do, and would otherwise be drowned by them. */
const VALUE_WEIGHT: f32 = 4;
const DOUBT_WEIGHT: f32 = 0.5;

/** The share of searches that end beyond the hope, and likewise beyond the fear. */
const SURPRISES: f32 = 0.15;

/** What self-play found a position to be worth to its mover. */
@unmanaged
export class Label {
  /** The expected result. */
  target: f32;
  /** The search's own score, as a logit. */
  searched: f32;
  /** Whether the last move was made without a search. */
  mayFollowSlip: bool;
}

let doubtLoss: f64 = 0;
export let valueLoss: f64 = 0;
export let valueSamples: f64 = 0;
export let policyLoss: f64 = 0;
export let policySamples: f64 = 0;

/** By cell: each move's logit, which `judgePolicy` replaces with the gradient of the loss. */
export const MOVE_GRADIENTS = memory.data(4 * CELLS, 16);

/** By cell: how much the search liked each move. Only the proportions matter. */
const MOVE_TARGETS = memory.data(4 * CELLS, 16);

export function resetLosses(): void {
  doubtLoss = valueLoss = valueSamples = policyLoss = policySamples = 0;
}

export function totalLoss(): f64 {
  return VALUE_WEIGHT * valueLoss + DOUBT_WEIGHT * doubtLoss + policyLoss;
}

export function preferMove(cell: i32, weight: f32): void {
  setFloat(MOVE_TARGETS, cell, weight);
}

export function forgetMoves(): void {
  zero(MOVE_TARGETS, CELLS);
  zero(MOVE_GRADIENTS, CELLS);
}

export function totalPreference(moves: MoveList): f32 {
  let total: f32 = 0;
  for (let index = 0; index < moves.length; index++)
    total += floatAt(MOVE_TARGETS, moves.cellAt(index));
  return total;
}

/** Adds the cross-entropy against the expected result, and returns its gradient. */
function judgeValue(logit: f32, target: f32): f32 {
  valueLoss += max<f32>(logit, 0) + Mathf.log1p(Mathf.exp(-abs(logit))) - logit * target;
  valueSamples++;
  return VALUE_WEIGHT * (1 / (1 + Mathf.exp(-logit)) - target);
}

/** Adds a loss that is least when `SURPRISES` of the changes pass the bound. Returns its gradient. */
function judgeBound(bound: f32, change: f32): f32 {
  const slope = change > bound ? SURPRISES - 1 : SURPRISES;
  doubtLoss += slope * (bound - change);
  return DOUBT_WEIGHT * slope;
}

export function judgeOutputs(outputs: usize, gradients: usize, label: Label): void {
  const slip = label.mayFollowSlip ? floatAt(outputs, Output.Slip) : 0;
  const logit = floatAt(outputs, Output.Value) + slip;
  const ofHope = judgeBound(floatAt(outputs, Output.Hope), label.searched - logit);
  const ofFear = judgeBound(floatAt(outputs, Output.Fear), logit - label.searched);
  const ofLogit = judgeValue(logit, label.target) + ofHope - ofFear;
  setFloat(gradients, Output.Value, ofLogit);
  setFloat(gradients, Output.Slip, label.mayFollowSlip ? ofLogit : 0);
  setFloat(gradients, Output.Hope, ofHope);
  setFloat(gradients, Output.Fear, ofFear);
}

/** Adds the cross-entropy of a softmax over the moves against the search's preferences. */
export function judgePolicy(moves: MoveList): void {
  const preference = totalPreference(moves);
  let top = -f32.MAX_VALUE;
  for (let index = 0; index < moves.length; index++) {
    top = max(top, floatAt(MOVE_GRADIENTS, moves.cellAt(index)));
  }
  let sum: f32 = 0;
  for (let index = 0; index < moves.length; index++) {
    const cell = moves.cellAt(index);
    const logit = floatAt(MOVE_GRADIENTS, cell) - top;
    policyLoss -= (logit * floatAt(MOVE_TARGETS, cell)) / preference;
    setFloat(MOVE_GRADIENTS, cell, Mathf.exp(max<f32>(-30, logit)));
    sum += floatAt(MOVE_GRADIENTS, cell);
  }
  for (let index = 0; index < moves.length; index++) {
    const cell = moves.cellAt(index);
    const wanted = floatAt(MOVE_TARGETS, cell) / preference;
    setFloat(MOVE_GRADIENTS, cell, floatAt(MOVE_GRADIENTS, cell) / sum - wanted);
  }
  policyLoss += Mathf.log(sum);
  policySamples++;
}
