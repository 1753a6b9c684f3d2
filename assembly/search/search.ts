import { isEmpty } from '../board/empty-cells';
import { isFoul } from '../board/foul';
import { NO_CELL, opponent } from '../board/grid';
import { MAX_PLY } from '../board/ply';
import { isBoardFull, ply, toMove } from '../board/position';
import { Threat } from '../board/threat';
import { canMake, firstCell } from '../board/threat-sets';
import { threatensUnstoppableFour } from '../moves/defences';
import { generateMoves } from '../moves/generate';
import { punishMove, rewardMove } from './history';
import { pickAll } from './picker';
import { clearBestLine, endBestLineWith, extendBestLine } from './best-line';
import { enterMove, leaveMove, stopped } from '../budget';
import { learnCorrection } from './correction';
import { askNetwork, currentOutlook, inheritOutlook, isImproving, makeGuess } from './outlook';
import { pliesToWinByFours, winningFour } from '../threats/leaf-fours';
import * as tuned from './parameters';
import { DRAW, INFINITE, isLoss, isProven, isWin, lossAt, PLY, UNKNOWN, winAt } from './score';
import {
  depthAfter,
  depthForDoubt,
  isFutile,
  isHopeless,
  isTooLate,
  isUnsettled,
  reductionFor,
  Trait,
} from './selectivity';
import { pliesToStaticWin } from '../threats/static-win';
import * as table from './table';
import { Bound } from './table';

const CUT_OR_PRINCIPAL = Trait.ExpectsCut | Trait.Principal;

/** Set by `searchMoves`. */
let bestMoveFound = NO_CELL;

/** Until the root is decided, no nodes are spent on finding a quicker win than the first. */
let isAnyWinEnough = true;

export function settleForAnyWin(wanted: bool): void {
  isAnyWinEnough = wanted;
}

export function isGoodEnough(score: i32): bool {
  return isAnyWinEnough && isWin(score);
}

/** Principal variation search of the current position. The score may lie outside the window. */
export function search(alpha: i32, beta: i32, depth: i32, expectsCut: bool): i32 {
  clearBestLine();
  if (canMake(toMove, Threat.Five)) {
    endBestLineWith(firstCell(toMove, Threat.Five));
    return winAt(ply + 1);
  }
  if (isBoardFull() || ply >= MAX_PLY - 1 || stopped) return DRAW;
  if (canMake(opponent(toMove), Threat.Five)) return blockFour(alpha, beta, depth, expectsCut);

  const plies = pliesToStaticWin(toMove);
  if (plies) return winAt(ply + plies);
  // Without a static win, nothing here ends sooner than this.
  if (winAt(ply + 3) <= alpha) return winAt(ply + 3);
  if (lossAt(ply + 4) >= beta) return lossAt(ply + 4);
  return searchQuietPosition(alpha, beta, max(0, min(depth, table.MAX_STORED_DEPTH)), expectsCut);
}

/** A forced block costs no depth, and needs neither the table nor the evaluation. */
function blockFour(alpha: i32, beta: i32, depth: i32, expectsCut: bool): i32 {
  inheritOutlook();
  const blocks = generateMoves();
  const nextDepth = depth - PLY + min(2 * PLY - 1, tuned.blockExtension);
  let best = lossAt(ply + 2);
  for (let index = 0; index < blocks.length && best < beta; index++) {
    const block = blocks.cellAt(index);
    if (isFoul(block, toMove)) continue;
    enterMove(block);
    const score = -search(-beta, -max(alpha, best), nextDepth, !expectsCut);
    leaveMove();
    if (score <= best) continue;
    best = score;
    if (beta - alpha > 1) extendBestLine(block);
  }
  return best;
}

/** The score of a win by fours, or 0. */
function winByFours(): i32 {
  const plies = pliesToWinByFours(toMove, tuned.maxFours);
  if (!plies) return 0;
  endBestLineWith(winningFour);
  return winAt(ply + plies);
}

/**
 * A proof holds at any depth. The best line is searched anew so that its moves are known, but at
 * its end a proof counts too. Otherwise the next search would forget a win that this one announced.
 */
function tableAnswers(facts: i32, score: i32, isPrincipal: bool, beta: i32, depth: i32): bool {
  if (isPrincipal) return depth == 0 && table.isProof(facts, score);
  if (!table.boundDecides(table.boundIn(facts), score, beta)) return false;
  return table.depthIn(facts) >= depth || (score >= beta ? isWin(score) : isLoss(score));
}

/** Tries every way to settle a node cheaply, and searches its moves only if none does. */
function searchQuietPosition(alpha: i32, beta: i32, depth: i32, expectsCut: bool): i32 {
  const isPrincipal = beta - alpha > 1;
  const isKnown = table.probe();
  const facts = isKnown ? table.foundFacts : 0;
  const knownScore = isKnown ? table.scoreIn(table.foundScores) : UNKNOWN;
  if (isKnown && tableAnswers(facts, knownScore, isPrincipal, beta, depth)) return knownScore;

  // A four-three usually wins, and trying it costs less than an evaluation.
  const triesFoursFirst = !isKnown && canMake(toMove, Threat.FourThree);
  if (triesFoursFirst) {
    const win = winByFours();
    if (win || stopped) return win;
  }

  const outlook = currentOutlook();
  if (isKnown) table.recallOutlook(outlook);
  else askNetwork(outlook);
  makeGuess(outlook);
  const knownIsBetterGuess =
    table.boundDecides(table.boundIn(facts), knownScore, outlook.evaluation) &&
    !isProven(knownScore);
  const estimate = knownIsBetterGuess ? knownScore : outlook.guess;

  let traits = isPrincipal ? Trait.Principal : 0;
  if (expectsCut) traits |= Trait.ExpectsCut;
  if (isImproving()) traits |= Trait.Improving;
  if (threatensUnstoppableFour(opponent(toMove))) traits |= Trait.Defending;

  if (depth == 0 && !isProven(beta) && isUnsettled(estimate - beta)) depth = 1;

  if (depth == 0 ? estimate >= beta : !isLoss(beta) && isFutile(estimate - beta, depth, traits)) {
    if (!isKnown) table.record(0, Bound.None, 0, NO_CELL, false);
    return estimate;
  }

  if (!triesFoursFirst && (!table.foursTriedIn(facts) || isWin(knownScore))) {
    const win = winByFours();
    if (stopped) return DRAW;
    if (win) {
      table.record(win, Bound.Lower, depth, winningFour, true);
      return win;
    }
  }

  if (depth == 0 || (!isWin(alpha) && isHopeless(alpha - estimate, depth, traits))) {
    if (!table.foursTriedIn(facts)) table.record(0, Bound.None, 0, NO_CELL, true);
    return estimate;
  }

  return searchAndRecord(alpha, beta, depthForDoubt(depth), traits, facts);
}

/** Decides how deep to search a node's moves, searches them and stores the result. */
function searchAndRecord(alpha: i32, beta: i32, depth: i32, traits: i32, facts: i32): i32 {
  const tableMove = isPlayable(table.moveIn(facts)) ? table.moveIn(facts) : NO_CELL;
  if (!tableMove && depth > 3 * PLY && traits & CUT_OR_PRINCIPAL) {
    depth = max(PLY, depth - tuned.unknownNodeReduction);
  }

  const best = searchMoves(tableMove, alpha, beta, depth, traits);
  if (stopped) return DRAW;
  if (best == -INFINITE) return traits & Trait.Defending ? lossAt(ply + 4) : DRAW;
  learnCorrection(currentOutlook().evaluation, best, alpha, beta, depth);
  table.record(best, table.boundOf(best, alpha, beta), depth, bestMoveFound, true);
  return best;
}

/** A move from the table may belong to another position with the same hash. */
function isPlayable(cell: i32): bool {
  return isEmpty(cell) && !isFoul(cell, toMove);
}

/** The best score among a node's moves, or minus `INFINITE` if it has none. */
function searchMoves(tableMove: i32, alpha: i32, beta: i32, depth: i32, traits: i32): i32 {
  const picker = pickAll(tableMove);
  let best = -INFINITE;
  let bestMove = NO_CELL;
  let mayNarrow = !(traits & Trait.Defending);
  for (let tried = 0; best < beta && !isGoodEnough(best) && !stopped; tried++) {
    const cell = picker.next();
    const surprise = picker.surprise;
    if (!cell || (!isLoss(best) && isTooLate(tried, surprise, depth, traits))) break;

    const nextDepth = depthAfter(cell, depth, traits);
    enterMove(cell);
    const score =
      tried == 0
        ? -search(-beta, -alpha, nextDepth, !(traits & CUT_OR_PRINCIPAL))
        : searchLaterMove(alpha, beta, nextDepth, reductionFor(tried, surprise, depth, traits));
    leaveMove();

    best = max(best, score);
    if (score > alpha) {
      alpha = score;
      bestMove = cell;
      if (traits & Trait.Principal) extendBestLine(cell);
    }
    if (score >= beta) rewardMove(cell, depth);
    else if (traits & Trait.ExpectsCut || score <= alpha - tuned.blunderMargin)
      punishMove(cell, depth);

    // A move that loses by force is the sign of a threat, which most others will not meet either.
    if (mayNarrow && isLoss(score) && best < beta) {
      mayNarrow = false;
      const plies = picker.keepOnlyDefences();
      if (plies) best = max(best, lossAt(ply + plies));
    }
    traits = isLoss(best) ? traits | Trait.Losing : traits & ~Trait.Losing;
  }
  bestMoveFound = bestMove;
  return best;
}

/**
 * The score, for its maker, of the move just entered. It is expected to fail, so it gets a null
 * window and less depth first, and the full search only if it beats alpha all the same.
 */
export function searchLaterMove(alpha: i32, beta: i32, depth: i32, reduction: i32): i32 {
  let score = -search(-alpha - 1, -alpha, depth - reduction, true);
  if (score > alpha && reduction > 0 && depth > 0 && !isWin(score)) {
    score = -search(-alpha - 1, -alpha, depth, false);
  }
  return score > alpha && score < beta ? -search(-beta, -alpha, depth, false) : score;
}
