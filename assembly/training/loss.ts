import { CELLS } from '../board/grid';
import { MoveList } from '../moves/move-list';
import { floatAt, setFloat } from './floats';

/** A result says less than a best move does, and would otherwise be drowned by it. */
const VALUE_WEIGHT: f32 = 4;

export let valueLoss: f64 = 0;
export let policyLoss: f64 = 0;
export let policySamples: f64 = 0;

/** By cell: each move's logit, which `judgePolicy` replaces with the gradient of the loss. */
export const MOVE_LOGITS = memory.data(4 * CELLS, 16);

export function resetLosses(): void {
  valueLoss = policyLoss = policySamples = 0;
}

export function totalLoss(): f64 {
  return VALUE_WEIGHT * valueLoss + policyLoss;
}

/** Adds the cross-entropy against the expected result, and returns its gradient. */
export function judgeValue(logit: f32, target: f32): f32 {
  valueLoss += max<f32>(logit, 0) + Mathf.log1p(Mathf.exp(-abs(logit))) - logit * target;
  return VALUE_WEIGHT * (1 / (1 + Mathf.exp(-logit)) - target);
}

/** Adds the cross-entropy of a softmax over the moves against the best one. */
export function judgePolicy(moves: MoveList, best: i32): void {
  let top = -f32.MAX_VALUE;
  for (let index = 0; index < moves.length; index++) {
    top = max(top, floatAt(MOVE_LOGITS, moves.cellAt(index)));
  }
  const bestLogit = floatAt(MOVE_LOGITS, best) - top;
  let sum: f32 = 0;
  for (let index = 0; index < moves.length; index++) {
    const cell = moves.cellAt(index);
    setFloat(MOVE_LOGITS, cell, Mathf.exp(max<f32>(-30, floatAt(MOVE_LOGITS, cell) - top)));
    sum += floatAt(MOVE_LOGITS, cell);
  }
  for (let index = 0; index < moves.length; index++) {
    const cell = moves.cellAt(index);
    setFloat(MOVE_LOGITS, cell, floatAt(MOVE_LOGITS, cell) / sum - f32(cell == best));
  }
  policyLoss += Mathf.log(sum) - bestLogit;
  policySamples++;
}
