/** What the trainer exports beside the core's own. lib/engine/trainer.ts describes them to TypeScript. */
import { buildLineTable } from '../board/line-table';
import { BLACK, NO_CELL, WHITE } from '../board/grid';
import { endPosition, toMove } from '../board/position';
import { Rule, selectRule } from '../board/rule';
import { buildThreatTable, Threat } from '../board/threat';
import { canMake } from '../board/threat-sets';
import { design, Design, selectDesign } from '../evaluation/evaluate';
import { RULE_TABLES, RULE_TABLES_BYTES } from '../memory';
import { generateMoves } from '../moves/generate';
import { MoveList } from '../moves/move-list';
import { pliesToStaticWin } from '../search/static-win';
import { closeBatch, openBatch } from './batch';
import * as linear from './linear-model';
import { networkModelBytes, startNetwork, stepNetwork } from './network-model';
import { learnNetwork } from './network-step';
import { quantiseNetwork } from './quantise';
import { MODEL, SAVED_RULE_TABLES, TO_GRADIENT, TRAINED_RULES } from './regions';

export { dequantiseNetwork } from './dequantise';
export { policyLoss, policySamples, resetLosses, totalLoss, valueLoss } from './loss';

/** Sets the starting weights of a new instance. */
export function start(chosen: Design, seed: i32): void {
  selectDesign(chosen);
  for (let rule = 0; rule < TRAINED_RULES; rule++) {
    selectRule(rule);
    buildLineTable();
    buildThreatTable();
    memory.copy(SAVED_RULE_TABLES + rule * RULE_TABLES_BYTES, RULE_TABLES, RULE_TABLES_BYTES);
  }
  if (design == Design.Network) startNetwork(seed);
  else linear.startLinear();
}

export function beginBatch(rule: Rule): void {
  selectRule(rule);
  memory.copy(RULE_TABLES, SAVED_RULE_TABLES + rule * RULE_TABLES_BYTES, RULE_TABLES_BYTES);
  if (design == Design.Network) openBatch();
}

function holds(moves: MoveList, cell: i32): bool {
  for (let index = 0; index < moves.length; index++) if (moves.cellAt(index) == cell) return true;
  return false;
}

/**
 * Ends a set-up and learns from it. `best` may be `NO_CELL`. Returns the model's logit of the
 * result, or NaN for a position that the search never evaluates, which is skipped.
 */
export function learn(colourToMove: i32, best: i32, target: f32): f32 {
  endPosition(colourToMove);
  if (canMake(BLACK, Threat.Five) || canMake(WHITE, Threat.Five)) return NaN;
  if (pliesToStaticWin(toMove)) return NaN;
  const moves = generateMoves();
  if (!holds(moves, best)) best = NO_CELL;
  if (design == Design.Network) return learnNetwork(moves, best, target);
  if (best) linear.learnLinearPolicy(moves, best);
  return linear.learnLinearValue(target);
}

export function endBatch(): void {
  if (design == Design.Network) closeBatch();
}

export function step(rate: f32, samples: i32): void {
  if (design == Design.Network) stepNetwork(rate, samples);
  else linear.stepLinear(rate, samples);
}

export function modelAddress(): usize {
  return MODEL;
}

export function gradientAddress(): usize {
  return MODEL + TO_GRADIENT;
}

export function modelBytes(): usize {
  return design == Design.Network ? networkModelBytes() : linear.linearModelBytes();
}

/** Writes the weights as the engine reads them. */
export function quantise(): void {
  if (design == Design.Network) quantiseNetwork();
  else linear.quantiseLinear();
}
