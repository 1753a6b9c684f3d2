import { threatAt } from '../board/board';
import { isFoul } from '../board/foul';
import { toMove } from '../board/position';
import { Threat } from '../board/threat';
import { evaluate } from '../evaluation/evaluate';
import { finishDepth } from '../host';
import { enterMove, leaveMove, startBudget, stopped } from '../budget';
import { pliesToStaticWin } from '../threats/static-win';
import { setRootOutlook } from './outlook';
import { aspirationWindow } from './parameters';
import { listRootMoves, promoteRootMove, RootMove, rootMove, rootMoveCount } from './root-moves';
import { INFINITE, isLoss, isProven, isWin, lossAt, PLY, winAt } from './score';
import { isGoodEnough, search, searchLaterMove, settleForAnyWin } from './search';
import { reductionFor, Trait } from './selectivity';
import * as table from './table';

const MAX_DEPTH = 99;

/** Shallower scores swing too much for a narrow window to pay. */
const FIRST_ASPIRATION_DEPTH = 4;

/** A shallower search cannot see that a double three wins. */
const DEPTH_OF_A_FORK = 2;

function withBonus(score: i32, bonus: i32): i32 {
  return isProven(score) ? score : score + bonus;
}

/** Searches one move, with the window and the result shifted by its bonus. */
function searchRootMove(move: RootMove, tried: i32, alpha: i32, beta: i32, depth: i32): i32 {
  if (threatAt(move.cell, toMove) == Threat.Five) return winAt(1);
  if (isFoul(move.cell, toMove)) return lossAt(1);
  const low = withBonus(alpha, -move.bonus);
  const high = withBonus(beta, -move.bonus);
  const reduction = reductionFor(tried, move.surprise, depth, Trait.Principal | Trait.Improving);
  enterMove(move.cell);
  const score =
    tried == 0
      ? -search(-high, -low, depth - PLY, false)
      : searchLaterMove(low, high, depth - PLY, reduction);
  leaveMove();
  return withBonus(score, move.bonus);
}

function endsGame(score: i32): bool {
  return abs(score) == winAt(1);
}

/** Finds the best of the moves from rank `first` down, and promotes it to that rank. */
function searchWindow(first: i32, alpha: i32, beta: i32, depth: i32): i32 {
  let best = -INFINITE;
  for (let rank = first; rank < rootMoveCount && best < beta && !isGoodEnough(best); rank++) {
    const move = rootMove(rank);
    const found = searchRootMove(move, rank - first, alpha, beta, depth);
    if (stopped) break;
    // A proof stays true, even if this depth comes upon a slower one first.
    const score = isWin(move.score) ? max(found, move.score) : found;
    best = max(best, score);
    if (isLoss(score)) move.score = score;
    if (score <= alpha) continue;
    alpha = score;
    move.score = withBonus(score, -move.bonus);
    if (score == found && !endsGame(score) && (score < beta || rank > first)) move.keepReply();
    promoteRootMove(rank, first);
  }
  return best;
}

/**
 * Guesses that the score stays near the last one, and widens the window while it does not. Returns
 * whether a move scored above `floor`.
 */
function searchWithAspiration(first: i32, depth: i32, floor: i32): bool {
  const guess = rootMove(first).score;
  const isNarrow = depth >= FIRST_ASPIRATION_DEPTH && !isProven(guess);
  let width = aspirationWindow;
  let alpha = isNarrow ? guess - width : -INFINITE;
  let beta = isNarrow ? guess + width : INFINITE;
  while (true) {
    alpha = max(alpha, floor);
    beta = max(beta, alpha + 2);
    const score = searchWindow(first, alpha, beta, depth * PLY);
    if (stopped || score <= floor) return false;
    if (score > alpha && score < beta) return true;
    width = min(2 * width + 1, INFINITE);
    if (score <= alpha) alpha = isProven(score - width) ? -INFINITE : score - width;
    else beta = isProven(score + width) ? INFINITE : score + width;
  }
}

/** A later line can come out above an earlier one, because each is searched on its own. */
function rankLine(line: i32): void {
  const move = rootMove(line);
  let rank = line;
  while (rank > 0 && rootMove(rank - 1).score < move.score) rank--;
  promoteRootMove(line, rank);
}

function promoteMovesMaking(threat: Threat): void {
  for (let rank = 0; rank < rootMoveCount; rank++) {
    if (threatAt(rootMove(rank).cell, toMove) == threat) promoteRootMove(rank, 0);
  }
}

/** The policy never learns positions that are won so plainly, and there may be no time to search. */
function promoteStaticWin(): void {
  if (!pliesToStaticWin(toMove)) return;
  promoteMovesMaking(Threat.DoubleThree);
  promoteMovesMaking(Threat.FourThree);
  promoteMovesMaking(Threat.UnstoppableFour);
}

/** The win that an earlier search proved here goes first, or a slower one may be found instead. */
function promoteKnownWin(): void {
  if (!table.probe()) return;
  const score = table.scoreIn(table.foundScores);
  if (!isWin(score) || !table.isProof(table.foundFacts, score)) return;
  for (let rank = 0; rank < rootMoveCount; rank++) {
    if (rootMove(rank).cell != table.moveIn(table.foundFacts)) continue;
    rootMove(rank).score = score;
    promoteRootMove(rank, 0);
  }
}

/** A search can be cut off just after its best move was refuted. Any move in doubt is better. */
function avoidProvenLoss(): void {
  for (let rank = 0; rank < rootMoveCount; rank++) {
    if (isLoss(rootMove(rank).score)) continue;
    promoteRootMove(rank, 0);
    return;
  }
}

/** Finds up to `lines` moves that score within `margin` of the best. Returns how many. */
function searchLines(lines: i32, margin: i32, depth: i32): i32 {
  let found = 0;
  for (let floor = -INFINITE; found < min(lines, rootMoveCount); found++) {
    if (!searchWithAspiration(found, depth, floor)) break;
    rankLine(found);
    floor = max(-INFINITE, rootMove(0).score - margin);
  }
  return found;
}

/**
 * Deepens the search of the current position until the host stops it. Extra threads begin at
 * other depths, so that they fill the shared table with different work.
 */
export function deepen(lines: i32, margin: i32, seed: i32, firstDepth: i32): void {
  const evaluation = evaluate();
  setRootOutlook(evaluation);
  listRootMoves(true, evaluation, seed);
  if (rootMoveCount == 0) return;
  promoteKnownWin();
  startBudget();
  for (let depth = firstDepth; depth <= MAX_DEPTH; depth++) {
    if (depth <= max(firstDepth, DEPTH_OF_A_FORK)) promoteStaticWin();
    settleForAnyWin(!isProven(rootMove(0).score));
    const found = searchLines(lines, margin, depth);
    if (stopped) avoidProvenLoss();
    if (stopped || !finishDepth(depth, found)) return;
  }
}
