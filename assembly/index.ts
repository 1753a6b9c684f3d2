/** The core's exports. lib/engine/core.ts describes them to TypeScript. */
import { buildRuleTables } from './board/set-up';
import { endPosition } from './board/position';
import { buildNetwork } from './evaluation/evaluate';
import { resetNetwork } from './evaluation/sums';
import { clearHistory } from './search/history';
import { clearCorrections } from './search/correction';
import { clearExclusions, listRootMoves, rootMove, rootMoveCount } from './search/root-moves';

export { beginPosition, setStone } from './board/position';
export { selectRule } from './board/rule';
export { dimension, setWeight, weightsAddress, weightsLength } from './evaluation/layout';
export { startBudget, unspentNodes } from './budget';
export { countEveryPly } from './proof/goal';
export * from './search/parameters';
export { deepen } from './search/root';
export { excludeMove } from './search/root-moves';
export { clearTable, placeTable, setSearchNumber } from './search/table';
export { searchByTextbook } from './search/textbook';
export { solutionCell, solutionEndsInFive, solutionLength } from './solver/solution';
export * from './solver/solve';
export { resetProofTable } from './threats/proof-table';

/** Fills the shared tables for the selected rule and the loaded weights. */
export function buildTables(): void {
  buildRuleTables();
  buildNetwork();
}

/** Forgets what this thread's searches have learned. The shared table is cleared apart. */
export function clearHistories(): void {
  clearHistory();
  clearCorrections();
}

export function finishPosition(colourToMove: i32): void {
  endPosition(colourToMove);
  resetNetwork();
  clearExclusions();
}

/** Makes every legal move near the stones a root move, ranked by the policy. */
export function rankCandidates(): void {
  listRootMoves(false, 0, 0);
}

export function countRootMoves(): i32 {
  return rootMoveCount;
}

export function rootScore(rank: i32): i32 {
  return rootMove(rank).score;
}

export function rootSurprise(rank: i32): i32 {
  return rootMove(rank).surprise;
}

export function rootLineLength(rank: i32): i32 {
  return rootMove(rank).lineLength;
}

export function rootLineCell(rank: i32, index: i32): i32 {
  return rootMove(rank).cellInLine(index);
}
