import { threatAt } from '../board/board';
import { isFoul } from '../board/foul';
import { NO_CELL } from '../board/grid';
import { isBoardFull, ply, toMove } from '../board/position';
import { Threat } from '../board/threat';
import { evaluate, scorePolicy } from '../evaluation/evaluate';
import { finishDepth } from '../host';
import { listCandidates } from '../moves/generate';
import { enterMove, leaveMove, startBudget, stopped } from '../budget';
import { listRootMoves, promoteRootMove, rootMove, rootMoveCount } from './root-moves';
import { DRAW, INFINITE, PLY, winAt } from './score';
import * as table from './table';
import { Bound } from './table';

/**
 * Textbook searches, which show what each technique saves. They all find the same score, and
 * share no code with the playing search so that they cannot slow it.
 */
const enum Stage {
  Minimax,
  AlphaBeta,
  Ordering,
  Table,
}

let stage = Stage.Minimax;
let bestRootCell = NO_CELL;

function scoreMove(cell: i32, alpha: i32, beta: i32, depth: i32): i32 {
  if (threatAt(cell, toMove) == Threat.Five) return winAt(ply + 1);
  enterMove(cell);
  const score = -negamax(-beta, -alpha, depth - 1);
  leaveMove();
  return score;
}

function negamax(alpha: i32, beta: i32, depth: i32): i32 {
  if (isBoardFull()) return DRAW;
  if (depth == 0) return evaluate();
  if (stage == Stage.Table && ply > 0 && table.probe()) {
    const score = table.scoreIn(table.foundScores);
    const bound = table.boundIn(table.foundFacts);
    if (bound & Bound.Lower && score >= beta) return score;
    if (bound & Bound.Upper && score <= alpha) return score;
  }

  const moves = listCandidates();
  if (stage >= Stage.Ordering) scorePolicy(moves);
  let best = -INFINITE;
  while (moves.length > 0 && !stopped && (best < beta || stage == Stage.Minimax)) {
    const cell = moves.takeBest();
    if (isFoul(cell, toMove)) continue;
    const score = scoreMove(cell, max(alpha, best), beta, depth);
    if (score <= best || stopped) continue;
    best = score;
    if (ply == 0) bestRootCell = cell;
  }
  if (best == -INFINITE) return DRAW;

  if (stage == Stage.Table && !stopped) {
    table.record(best, table.boundOf(best, alpha, beta), depth * PLY, NO_CELL, false);
  }
  return best;
}

/** One search straight to `depth`. The table must be cleared before it and after it. */
export function searchByTextbook(chosen: Stage, depth: i32): void {
  stage = chosen;
  bestRootCell = NO_CELL;
  listRootMoves(false, evaluate(), 0);
  startBudget();
  const score = negamax(-INFINITE, INFINITE, depth);
  for (let rank = 0; rank < rootMoveCount; rank++) {
    if (rootMove(rank).cell != bestRootCell) continue;
    rootMove(rank).score = score;
    promoteRootMove(rank, 0);
  }
  if (!stopped) finishDepth(depth, 1);
}
