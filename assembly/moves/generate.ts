import { threatAt } from '../board/board';
import { candidatesInRow } from '../board/candidates';
import { emptyInRow } from '../board/empty-cells';
import { cellAt, MARGIN, opponent } from '../board/grid';
import { ply, toMove } from '../board/position';
import { size } from '../board/set-up';
import { Threat } from '../board/threat';
import { canMake, firstCell, nextCell } from '../board/threat-sets';
import { addDefencesToFour, addDefencesToThree, threatensUnstoppableFour } from './defences';
import { MoveList, newMoveList } from './move-list';

function addCellsMaking(list: MoveList, threat: Threat): void {
  for (let cell = firstCell(toMove, threat); cell; cell = nextCell(toMove, threat, cell)) {
    list.add(cell);
  }
}

function addDefencesAndFours(list: MoveList): void {
  addDefencesToThree(list, opponent(toMove));
  for (let index = list.length - 1; index >= 0; index--) {
    if (threatAt(list.cellAt(index), toMove) >= Threat.Four) list.removeAt(index);
  }
  for (let four = Threat.Four; four <= Threat.UnstoppableFour; four++) addCellsMaking(list, four);
}

function listCells(nearStonesOnly: bool): MoveList {
  const list = newMoveList(ply);
  let length = 0;
  for (let y = MARGIN; y < MARGIN + size; y++) {
    for (let row = nearStonesOnly ? candidatesInRow(y, ply) : emptyInRow(y); row; row &= row - 1) {
      list.set(length++, cellAt(ctz(row), y), 0);
    }
  }
  list.length = length;
  return list;
}

export function listCandidates(): MoveList {
  return listCells(true);
}

export function listEmptyCells(): MoveList {
  return listCells(false);
}

/**
 * The moves worth trying, as the opponent's worst threat selects them. Fouls are among them,
 * because the exact test is slow and most moves are never played.
 */
export function generateMoves(): MoveList {
  const list = newMoveList(ply);
  const enemy = opponent(toMove);
  if (canMake(toMove, Threat.Five)) addCellsMaking(list, Threat.Five);
  else if (canMake(enemy, Threat.Five)) addDefencesToFour(list, enemy);
  else if (threatensUnstoppableFour(enemy)) addDefencesAndFours(list);
  else return listCandidates();
  return list;
}
