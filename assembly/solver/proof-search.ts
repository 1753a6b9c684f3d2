import { threatAt } from '../board/board';
import { MAX_POINTS, NO_CELL } from '../board/grid';
import { MAX_PLY } from '../board/ply';
import { hashHigh, hashLow, ply, toMove } from '../board/position';
import { Threat } from '../board/threat';
import { enterMove, leaveMove, stopped } from '../budget';
import {
  addWork,
  Branch,
  branchAt,
  branchCount,
  dropBranchesFrom,
  IMPOSSIBLE,
  MAX_BRANCHES,
} from './branches';
import { addAttacks, addDefences, addEveryDefence, Defences } from './expand';
import { claimEntry } from '../threats/proof-table';

/**
 * Depth-first proof-number search (df-pn). The attacker succeeds by winning, and the defender by
 * leaving the attacker without a threat. A position succeeds with its cheapest move, and fails only
 * when all its moves do. The search stays in the cheapest move until another becomes cheaper.
 */

/** The outcome of the last call to `search`, for the side to move there. */
let success = 0;
let failure = 0;
let plies = 0;

/** After a proof: the attacker's quickest win, or the defence that lasts longest. */
export let provenMove = NO_CELL;

/** Whether a line was given up for its depth, so that a refutation is no proof. */
export let wasCutShort = false;

let isThorough = false;
let visits = 0;

/** A search that is not thorough leaves out unlikely attacks, but never a defence. */
export function beginProofSearch(thorough: bool): void {
  isThorough = thorough;
  wasCutShort = false;
  dropBranchesFrom(0);
}

function isAttackersTurn(): bool {
  return (ply & 1) == 0;
}

/** A four usually only puts off the end, so it makes a poor example of a defence. */
function stubbornness(defence: Branch): i32 {
  return threatAt(defence.cell, toMove) >= Threat.Four ? 0 : 1 + defence.plies;
}

function chooseProvenMove(first: i32): void {
  let best = i32.MIN_VALUE;
  provenMove = NO_CELL;
  plies = 0;
  for (let index = first; index < branchCount; index++) {
    const branch = branchAt(index);
    if (isAttackersTurn() && branch.success != 0) continue;
    const merit = isAttackersTurn() ? -(<i32>branch.plies) : stubbornness(branch);
    if (merit <= best) continue;
    best = merit;
    provenMove = branch.cell;
    plies = min(branch.plies + 1, u8.MAX_VALUE);
  }
}

/** Searches the branches from `first` on, until either estimate reaches its limit. */
function searchBranches(first: i32, successLimit: i32, failureLimit: i32): void {
  while (true) {
    let best = branchAt(first);
    let cheapest = IMPOSSIBLE;
    let runnerUp = IMPOSSIBLE;
    let total = 0;
    for (let index = first; index < branchCount; index++) {
      const branch = branchAt(index);
      const cost = branch.cost;
      total = addWork(total, branch.failure);
      runnerUp = min(runnerUp, max(cheapest, cost));
      if (cost < cheapest) best = branch;
      cheapest = min(cheapest, cost);
    }
    success = cheapest;
    failure = total;
    if (cheapest >= successLimit || total >= failureLimit || stopped) return;

    // Staying a little past the runner-up saves switching back and forth.
    const stayUntil = min(successLimit, runnerUp + runnerUp / 4 + 1);
    enterMove(best.cell);
    search(
      failureLimit == IMPOSSIBLE ? IMPOSSIBLE : failureLimit - total + best.failure,
      stayUntil == IMPOSSIBLE ? IMPOSSIBLE : stayUntil - best.toll,
    );
    leaveMove();
    best.success = failure;
    best.failure = success;
    best.plies = <u16>plies;
  }
}

function defenderSucceeds(): void {
  success = isAttackersTurn() ? IMPOSSIBLE : 0;
  failure = IMPOSSIBLE - success;
}

function searchDefences(first: i32, successLimit: i32, failureLimit: i32): void {
  const defences = addDefences(isThorough);
  if (defences == Defences.NotNeeded) {
    defenderSucceeds();
    return;
  }
  searchBranches(first, successLimit, failureLimit);
  if (failure != 0 || defences == Defences.All) return;
  dropBranchesFrom(first);
  addEveryDefence();
  searchBranches(first, successLimit, failureLimit);
}

function search(successLimit: i32, failureLimit: i32): void {
  const first = branchCount;
  const visitsBefore = visits++;
  if (ply + 2 >= MAX_PLY || first + MAX_POINTS > MAX_BRANCHES) {
    wasCutShort = true;
    defenderSucceeds();
  } else if (isAttackersTurn()) {
    addAttacks(isThorough);
    searchBranches(first, successLimit, failureLimit);
  } else {
    searchDefences(first, successLimit, failureLimit);
  }
  if ((isAttackersTurn() ? success : failure) == 0) chooseProvenMove(first);
  dropBranchesFrom(first);

  const entry = claimEntry(hashLow, hashHigh, 2 * (visits - visitsBefore));
  entry.success = success;
  entry.failure = failure;
  entry.plies = <u8>plies;
}

/** Whether the side that is to move at the root wins from here. No, if the search was stopped. */
export function provesWin(): bool {
  search(IMPOSSIBLE, IMPOSSIBLE);
  return !stopped && (isAttackersTurn() ? success : failure) == 0;
}
