import { CELLS } from '../board/grid';
import { MoveList } from '../moves/move-list';
import { floatAt, setFloat, zero } from './floats';

/** A result says less than the best moves do, and would otherwise be drowned by them. */
const VALUE_WEIGHT: f32 = 4;

export let valueLoss: f64 = 0;
export let valueSamples: f64 = 0;
export let policyLoss: f64 = 0;
export let policySamples: f64 = 0;

/** By cell: each move's logit, which `judgePolicy` replaces with the gradient of the loss. */
export const MOVE_GRADIENTS = memory.data(4 * CELLS, 16);

/** By cell: how much the search liked each move. Only the proportions matter. */
const MOVE_TARGETS = memory.data(4 * CELLS, 16);

export function resetLosses(): void {
  valueLoss = valueSamples = policyLoss = policySamples = 0;
}

export function totalLoss(): f64 {
  return VALUE_WEIGHT * valueLoss + policyLoss;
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
export function judgeValue(logit: f32, target: f32): f32 {
  valueLoss += max<f32>(logit, 0) + Mathf.log1p(Mathf.exp(-abs(logit))) - logit * target;
  valueSamples++;
  return VALUE_WEIGHT * (1 / (1 + Mathf.exp(-logit)) - target);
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
