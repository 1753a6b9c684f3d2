import { isFoul } from '../board/foul';
import { opponent } from '../board/grid';
import { hasFouls } from '../board/rule';
import { Threat } from '../board/threat';
import { canMake, canMakeAnyFour, firstCell, nextCell } from '../board/threat-sets';

function canLegallyMake(colour: i32, threat: Threat): bool {
  for (let cell = firstCell(colour, threat); cell; cell = nextCell(colour, threat, cell)) {
    if (!isFoul(cell, colour)) return true;
  }
  return false;
}

/**
 * The plies to a win that the threats alone prove for the mover, or 0. Nobody may have a four on
 * the board. Black's four-three in renju is left to the search: its three may end in a foul.
 */
export function pliesToStaticWin(mover: i32): i32 {
  if (canLegallyMake(mover, Threat.UnstoppableFour)) return 3;
  const hasFork = canMake(mover, Threat.FourThree) || canMake(mover, Threat.DoubleThree);
  return hasFork && !hasFouls(mover) && !canMakeAnyFour(opponent(mover)) ? 5 : 0;
}
