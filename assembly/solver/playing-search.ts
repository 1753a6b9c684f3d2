import { NO_CELL } from '../board/grid';
import { ply, toMove } from '../board/position';
import { Threat } from '../board/threat';
import { canMake } from '../board/threat-sets';
import { enterMove, leaveMove } from '../budget';
import { ANY_LENGTH } from '../proof/goal';
import { rootMove } from '../search/root-moves';
import { isWin } from '../search/score';
import { Bound, boundIn, foundFacts, foundScores, moveIn, probe, scoreIn } from '../search/table';
import { Care, publishMainLine } from './main-line';
import { draftMove } from './solution';

/** What the solver takes from the playing search, once that has proven a win. */

/** The move with which it has won the current position, or `NO_CELL`. */
export function winningMoveOfSearch(): i32 {
  if (ply == 0) return isWin(rootMove(0).score) ? rootMove(0).cell : NO_CELL;
  const isWon = probe() && (boundIn(foundFacts) & Bound.Lower) != 0 && isWin(scoreIn(foundScores));
  return isWon ? moveIn(foundFacts) : NO_CELL;
}

function enterBestLine(): void {
  const cell = rootMove(0).cellInLine(ply);
  draftMove(ply, cell);
  enterMove(cell);
}

/** Its best line stops where the win is plain, and the proof search writes the rest. */
export function publishLineOfSearch(): bool {
  while (ply + 2 <= rootMove(0).lineLength && !canMake(toMove, Threat.Five)) {
    enterBestLine();
    enterBestLine();
  }
  if (canMake(toMove, Threat.Five)) {
    leaveMove();
    leaveMove();
  }
  const isPublished = publishMainLine(ANY_LENGTH, Care.Hasty) != 0;
  while (ply > 0) leaveMove();
  return isPublished;
}
