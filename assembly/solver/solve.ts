import { toMove } from '../board/position';
import { startBudget, stopped } from '../budget';
import { MAX_POINTS } from '../board/grid';
import { findsQuickWin, findsWin, ranOutOfTries } from '../threats/fours';
import { beginProofSearch, provesWin, wasCutShort } from './proof-search';
import {
  appendsFiveAtOnce,
  appendsWinByThreats,
  appendWinByFours,
  clearSolution,
} from './solution';
import { clearProofTable } from '../threats/proof-table';

/** In the order of `SOLVE_RESULTS` in lib/engine. */
const enum Result {
  Win,
  None,
  Unknown,
}

/** A win by fours is the simplest to follow, so a search for threats looks this hard for one. */
const TRIES_BEFORE_THREATS = 5000;

function solveWithin(tries: i32): Result {
  clearSolution();
  startBudget();
  if (appendsFiveAtOnce()) return Result.Win;
  if (findsQuickWin(toMove) || findsWin(toMove, MAX_POINTS, tries)) {
    appendWinByFours();
    return Result.Win;
  }
  return stopped || ranOutOfTries() ? Result.Unknown : Result.None;
}

/** VCF, for the side to move. */
export function solveByFours(): Result {
  return solveWithin(i32.MAX_VALUE);
}

function prove(thorough: bool): Result {
  beginProofSearch(thorough);
  if (provesWin()) return appendsWinByThreats() ? Result.Win : Result.Unknown;
  return stopped || wasCutShort ? Result.Unknown : Result.None;
}

/** VCT, for the side to move. Likely attacks get a search of their own before all the others. */
export function solveByThreats(): Result {
  if (solveWithin(TRIES_BEFORE_THREATS) == Result.Win) return Result.Win;
  const likely = prove(false);
  if (likely != Result.None) return likely;
  clearProofTable();
  return prove(true);
}
