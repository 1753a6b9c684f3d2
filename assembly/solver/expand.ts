import { threatAt } from '../board/board';
import { isFoul } from '../board/foul';
import { DIRECTIONS, opponent } from '../board/grid';
import { LineClass } from '../board/line-class';
import { exactClassOfKey } from '../board/line-table';
import { keyAt } from '../board/lines';
import { hashHigh, hashLow, ply, stoneHashHigh, stoneHashLow, toMove } from '../board/position';
import { Threat } from '../board/threat';
import { canMake, canMakeAnyFour } from '../board/threat-sets';
import { evaluate } from '../evaluation/evaluate';
import { addDefencesToFour, threatensUnstoppableFour } from '../moves/defences';
import { generateMoves, listEmptyCells } from '../moves/generate';
import { MoveList, newMoveList } from '../moves/move-list';
import { orderMoves } from '../search/ordering';
import { enterMove, leaveMove } from '../budget';
import { Branch, IMPOSSIBLE, pushBranch } from './branches';
import { addDefenceZone, markDefenceZone } from '../threats/defence-zone';
import {
  attackToll,
  COUNTER_FOUR_SCORE,
  MOST_SURPRISE,
  workToProve,
  workToRefute,
} from './estimates';
import { findsQuickWin, findsWin, foursLineLength } from '../threats/fours';
import { claimEntry, findEntry } from '../threats/proof-table';

/** What `addDefences` has listed. */
export const enum Defences {
  /** The attacker's last move threatens nothing, or the defender wins first. */
  NotNeeded,
  /** Once these are refuted, every other cell must be too. */
  Likely,
  All,
}

/** Fills in what the table knows about a move, if anything. */
function recall(branch: Branch): bool {
  const entry = findEntry(
    hashLow ^ stoneHashLow(branch.cell, toMove),
    ~(hashHigh ^ stoneHashHigh(branch.cell, toMove)),
  );
  if (!entry) return false;
  branch.success = entry.failure;
  branch.failure = entry.success;
  branch.plies = entry.plies;
  return true;
}

function makesAtLeast(cell: i32, least: LineClass): bool {
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if (exactClassOfKey(keyAt(cell, direction), toMove) >= least) return true;
  }
  return false;
}

/** A win by fours needs a three to start from. With one on the board, a two can feed it. */
function listAttacks(isThorough: bool): MoveList {
  const defender = opponent(toMove);
  if (canMake(defender, Threat.Five) || threatensUnstoppableFour(defender)) return generateMoves();
  const list = isThorough ? listEmptyCells() : generateMoves();
  const hasThree = canMakeAnyFour(toMove);
  if (isThorough && hasThree) return list;
  const least = hasThree ? LineClass.ClosedTwo : LineClass.ClosedThree;
  for (let index = list.length - 1; index >= 0; index--) {
    if (!makesAtLeast(list.cellAt(index), least)) list.removeAt(index);
  }
  return list;
}

/** Whether a move really is a threat is left until the search first enters it. */
export function addAttacks(isThorough: bool): void {
  const list = listAttacks(isThorough);
  if (list.length == 0) return;
  const isForced = canMake(opponent(toMove), Threat.Five);
  const score = isForced ? 0 : evaluate();
  const certainty = isForced ? 0 : orderMoves(list);
  for (let index = 0; index < list.length; index++) {
    const cell = list.cellAt(index);
    const surprise = certainty - list.scoreAt(index);
    if ((!isThorough && surprise > MOST_SURPRISE) || isFoul(cell, toMove)) continue;
    const branch = pushBranch(cell, isForced ? 0 : attackToll(surprise));
    if (recall(branch)) continue;
    branch.success = isForced ? 1 : workToProve(score, surprise);
    branch.failure = isForced ? 1 : workToRefute(score, surprise);
  }
}

/** Most defences lose to fours at once. The rest are judged by the evaluation. */
function lookAtDefence(branch: Branch, scoreBefore: i32): void {
  const isCounterFour = threatAt(branch.cell, toMove) >= Threat.Four;
  enterMove(branch.cell);
  if (findsQuickWin(toMove)) {
    branch.success = IMPOSSIBLE;
    branch.failure = 0;
    branch.plies = <u16>min(foursLineLength, u8.MAX_VALUE);
  } else {
    const score = isCounterFour ? scoreBefore + COUNTER_FOUR_SCORE : evaluate();
    branch.success = workToRefute(score, 0);
    branch.failure = workToProve(score, 0);
  }
  const entry = claimEntry(hashLow, hashHigh, 1);
  entry.success = branch.failure;
  entry.failure = branch.success;
  entry.plies = <u8>branch.plies;
  leaveMove();
}

function addLegalDefences(list: MoveList): void {
  const isForced = canMake(opponent(toMove), Threat.Five);
  const score = isForced ? 0 : -evaluate();
  for (let index = 0; index < list.length; index++) {
    const cell = list.cellAt(index);
    if (isFoul(cell, toMove)) continue;
    const branch = pushBranch(cell, 0);
    if (!recall(branch)) lookAtDefence(branch, score);
  }
}

/** A threat is a four, or any move that would be followed by a win by fours if it were ignored. */
export function addDefences(isThorough: bool): Defences {
  const attacker = opponent(toMove);
  const list = newMoveList(ply);
  let isComplete = true;
  if (canMake(attacker, Threat.Five)) {
    addDefencesToFour(list, attacker);
  } else {
    const isThreat = findsQuickWin(attacker) || (isThorough && findsWin(attacker));
    if (!isThreat) return Defences.NotNeeded;
    isComplete = markDefenceZone(attacker);
    addDefenceZone(list);
    if (findsQuickWin(toMove)) return Defences.NotNeeded;
  }
  addLegalDefences(list);
  return isComplete ? Defences.All : Defences.Likely;
}

export function addEveryDefence(): void {
  addLegalDefences(listEmptyCells());
}
