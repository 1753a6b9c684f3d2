import { within } from '../arithmetic';
import { MoveList } from '../moves/move-list';
import { resetAccumulators } from './accumulator';
import { LINEAR_BYTES, linearPolicy, linearValue, numberCombinations } from './linear';
import { networkPolicy, networkValue } from './network';
import { NETWORK_BYTES } from './network-layout';
import { buildPatternRows } from './pattern-rows';

/** In the order of `DESIGNS` in lib/engine. */
export const enum Design {
  Linear,
  Network,
}

const MAX_EVALUATION = 4000;

export let design: Design = Design.Network;

export function selectDesign(selected: Design): void {
  design = selected;
}

/** The size of the weights that the selected design reads. */
export function weightBytes(): i32 {
  return design == Design.Network ? NETWORK_BYTES : LINEAR_BYTES;
}

/** To be called when the rule or the weights have changed. */
export function buildEvaluationTables(): void {
  if (design == Design.Network) buildPatternRows();
  else numberCombinations();
}

/** To be called when a position has been set up. */
export function resetEvaluation(): void {
  if (design == Design.Network) resetAccumulators();
}

/** The score for the side to move, in a position where nobody has a four. */
export function evaluate(): i32 {
  const value = design == Design.Network ? networkValue() : linearValue();
  return within(value, MAX_EVALUATION);
}

export function scorePolicy(list: MoveList): void {
  if (design == Design.Network) networkPolicy(list);
  else linearPolicy(list);
}
