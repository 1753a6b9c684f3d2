/** What the trainer exports beside the core's own. lib/engine/trainer.ts describes them to TypeScript. */
import { BLACK, WHITE } from '../board/grid';
import { buildRuleTables } from '../board/set-up';
import { endPosition, toMove } from '../board/position';
import { Rule, selectRule } from '../board/rule';
import { Threat } from '../board/threat';
import { canMake } from '../board/threat-sets';
import { numberArms } from '../evaluation/parts';
import { RULE_TABLES, RULE_TABLES_BYTES } from '../memory';
import { generateMoves } from '../moves/generate';
import { maxFours } from '../search/parameters';
import { pliesToWinByFours } from '../threats/leaf-fours';
import { pliesToStaticWin } from '../threats/static-win';
import { openBatch, TRAINER_BYTES } from './batch';
import { tensorAt, tensorCount } from '../evaluation/tensors';
import { learnPosition } from './head';
import { forgetMoves, Label } from './loss';
import { MODEL, RULES, SAVED_RULE_TABLES, TO_GRADIENT } from './regions';

export { closeBatch as endBatch } from './batch';
export { policyLoss, policySamples, valueLoss, valueSamples } from './loss';
export { preferMove, resetLosses, totalLoss } from './loss';
export { dequantise, quantise, randomiseModel, step } from './model';

export function neededBytes(): usize {
  return TRAINER_BYTES;
}

/** Builds every rule's tables once, since a batch may be of any. */
export function start(): void {
  numberArms();
  for (let rule = 0; rule < RULES; rule++) {
    selectRule(rule);
    buildRuleTables();
    memory.copy(
      SAVED_RULE_TABLES + <usize>rule * RULE_TABLES_BYTES,
      RULE_TABLES,
      RULE_TABLES_BYTES,
    );
  }
}

export function beginBatch(rule: Rule): void {
  selectRule(rule);
  memory.copy(RULE_TABLES, SAVED_RULE_TABLES + <usize>rule * RULE_TABLES_BYTES, RULE_TABLES_BYTES);
  openBatch();
}

/** Whether the search knows the position's result, or its next move, without the evaluation. */
function isSettled(): bool {
  if (canMake(BLACK, Threat.Five) || canMake(WHITE, Threat.Five)) return true;
  return pliesToStaticWin(toMove) > 0 || pliesToWinByFours(toMove, maxFours) > 0;
}

const label = changetype<Label>(memory.data(offsetof<Label>(), 4));

/**
 * Ends a set-up and learns from it and from the preferred moves. Returns the model's logit of the
 * result, or NaN for a settled position, which is skipped.
 */
export function learn(colourToMove: i32, target: f32, searched: f32, mayFollowSlip: bool): f32 {
  endPosition(colourToMove);
  label.target = target;
  label.searched = searched;
  label.mayFollowSlip = mayFollowSlip;
  const logit = isSettled() ? f32.NaN : learnPosition(generateMoves(), label);
  forgetMoves();
  return logit;
}

/** Where a tensor begins among the weights, or past the last one, where they end. */
export function tensorStart(index: i32): i32 {
  return index < tensorCount ? tensorAt(index).start : tensorAt(tensorCount - 1).end;
}

export function modelAddress(): usize {
  return MODEL;
}

export function gradientAddress(): usize {
  return MODEL + TO_GRADIENT;
}
