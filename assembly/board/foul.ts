import { cellThreats, classesWithStone, liftStone, lineClassAt, putStone, threatAt } from './board';
import { isEmpty } from './empty-cells';
import { BLACK, DIRECTIONS, stepAlong } from './grid';
import { isOpenThree, LineClass } from './line-class';
import { classFor } from './line-table';
import { MAYBE_FOUL, Threat } from './threat';

export function mayBeFoul(cell: i32, colour: i32): bool {
  return colour == BLACK && (cellThreats[cell] & MAYBE_FOUL) != 0;
}

/** Whether the rules forbid `colour` this empty cell. */
export function isFoul(cell: i32, colour: i32): bool {
  return mayBeFoul(cell, colour) && isSuspectFoul(cell);
}

/** With Black's stone on `cell`: can this three become a straight four by a legal move? */
function isRealThree(cell: i32, direction: i32): bool {
  for (let steps = -3; steps <= 3; steps++) {
    const extension = cell + steps * stepAlong(direction);
    if (!isEmpty(extension)) continue;
    const classes = classesWithStone(cell, direction, steps, BLACK);
    if (classFor(classes >> (direction << 3), BLACK) != LineClass.OpenFour) continue;
    if (threatAt(extension, BLACK) != Threat.Five && !isFoul(extension, BLACK)) return true;
  }
  return false;
}

function isSuspectFoul(cell: i32): bool {
  let fours = 0;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const line = lineClassAt(cell, direction, BLACK);
    if (line == LineClass.Overline || line == LineClass.DoubleFour) return true;
    if (line >= LineClass.ClosedFour) fours++;
  }
  if (fours > 1) return true;

  let threes = 0;
  putStone(cell, BLACK);
  for (let direction = 0; direction < DIRECTIONS && threes < 2; direction++) {
    if (isOpenThree(lineClassAt(cell, direction, BLACK)) && isRealThree(cell, direction)) threes++;
  }
  liftStone();
  return threes > 1;
}
