import { liftStone, putStone } from '../board/board';
import { mayBeFoul } from '../board/foul';
import { cellAt, GRID, MARGIN, opponent, xOf, yOf } from '../board/grid';
import { isCaro } from '../board/rule';
import { size } from '../board/set-up';
import { Threat } from '../board/threat';
import { firstCell, nextCell } from '../board/threat-sets';
import { LocalArray } from '../memory';
import { MoveList } from '../moves/move-list';
import { foursLine, foursLineLength } from './fours';

const zoneRows = changetype<LocalArray<i32>>(memory.data(4 * GRID));

function mark(cell: i32): void {
  zoneRows[yOf(cell)] |= 1 << xOf(cell);
}

/** Returns how many there are. */
function markCellsMaking(colour: i32, threat: Threat): i32 {
  let count = 0;
  for (let cell = firstCell(colour, threat); cell; cell = nextCell(colour, threat, cell)) {
    mark(cell);
    count++;
  }
  return count;
}

/**
 * Marks the cells where one more defending stone could spoil the win in `foursLine`: the cells of
 * the line, and those that would give the defender a four at some point along it.
 *
 * Returns whether that is all of them. It may not be when the line depends on whether a cell is a
 * foul, which a stone anywhere can change, or on the ends of a five in caro.
 */
export function markDefenceZone(attacker: i32): bool {
  const defender = opponent(attacker);
  let isComplete = !isCaro();
  zoneRows.clear(GRID);
  for (let index = 0; index < foursLineLength; index++) {
    const cell = foursLine[index];
    const isFour = (index & 1) == 0;
    if (isFour) {
      for (let four = Threat.Four; four <= Threat.Five; four++) markCellsMaking(defender, four);
      if (mayBeFoul(cell, attacker)) isComplete = false;
    }
    mark(cell);
    putStone(cell, isFour ? attacker : defender);
  }
  const endsByFoul = markCellsMaking(attacker, Threat.Five) == 1;
  for (let index = 0; index < foursLineLength; index++) liftStone();
  return isComplete && !endsByFoul;
}

/** A bit for each marked cell. */
export function zoneInRow(y: i32): i32 {
  return zoneRows[y];
}

export function addDefenceZone(list: MoveList): void {
  for (let y = MARGIN; y < MARGIN + size; y++) {
    for (let row = zoneRows[y]; row; row &= row - 1) list.add(cellAt(ctz(row), y));
  }
}
