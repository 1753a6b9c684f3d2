import { liftStone, putStone } from '../board/board';
import { isFoul } from '../board/foul';
import { MAX_POINTS, NO_CELL, opponent } from '../board/grid';
import { toMove } from '../board/position';
import { Threat } from '../board/threat';
import { canMake, firstCell, nextCell } from '../board/threat-sets';
import { LocalArray } from '../memory';
import { listEmptyCells } from '../moves/generate';
import { enterMove } from '../budget';
import {
  findsQuickWin,
  findsWin,
  foursLine,
  foursLineLength,
  ranOutOfTries,
} from '../threats/fours';
import { provenMove, provesWin } from './proof-search';

/** One line of a proof. Writing it leaves its stones on the board. */
const cells = changetype<LocalArray<u16>>(memory.data(2 * MAX_POINTS));
let length = 0;

/** Each shorter length gets this many fours, so that a long win is still reported promptly. */
const TRIES_TO_SHORTEN = 3000;

export function solutionLength(): i32 {
  return length;
}

export function solutionCell(index: i32): i32 {
  return cells[index];
}

export function clearSolution(): void {
  length = 0;
}

function anyLegalCell(colour: i32): i32 {
  const list = listEmptyCells();
  for (let index = 0; index < list.length; index++) {
    if (!isFoul(list.cellAt(index), colour)) return list.cellAt(index);
  }
  return NO_CELL;
}

/** After a four with no legal block. Where its one block is a foul, the line has already ended. */
function appendFive(attacker: i32): void {
  const defender = opponent(attacker);
  let block = firstCell(attacker, Threat.Five);
  if (!nextCell(attacker, Threat.Five, block)) return;
  while (block && isFoul(block, defender)) block = nextCell(attacker, Threat.Five, block);
  if (!block) block = anyLegalCell(defender);
  if (!block) return;
  cells[length++] = block;
  putStone(block, defender);
  cells[length++] = firstCell(attacker, Threat.Five);
  liftStone();
}

/** Appends the five, if the side to move can make one. */
export function appendsFiveAtOnce(): bool {
  if (!canMake(toMove, Threat.Five)) return false;
  cells[length++] = firstCell(toMove, Threat.Five);
  return true;
}

function copyFoursLine(): i32 {
  for (let index = 0; index < foursLineLength; index++) cells[length + index] = foursLine[index];
  return foursLineLength;
}

/** Appends the win by fours that was just found for the side to move, or a shorter one. */
export function appendWinByFours(): void {
  let plies = copyFoursLine();
  for (let fours = 1; 2 * fours < plies; fours++) {
    if (findsWin(toMove, fours, TRIES_TO_SHORTEN)) plies = copyFoursLine();
    if (ranOutOfTries()) break;
  }
  for (let index = 0; index < plies; index++) putStone(cells[length++], toMove ^ (index & 1));
  appendFive(toMove);
}

function appendMove(cell: i32): void {
  cells[length++] = cell;
  enterMove(cell);
}

/** Follows the proof that was just found. A part that the table has lost is proven again. */
export function appendsWinByThreats(): bool {
  const attacker = toMove;
  while (!findsQuickWin(attacker)) {
    if (!provesWin()) return false;
    appendMove(provenMove);
    if (!provesWin()) return false;
    if (!provenMove && canMake(attacker, Threat.Five)) {
      appendFive(attacker);
      return true;
    }
    const defence = provenMove ? provenMove : anyLegalCell(toMove);
    if (!defence) return false;
    appendMove(defence);
  }
  appendWinByFours();
  return true;
}
