import { wouldWin } from '../../../../lib/rules/five.ts';
import { afterMove, emptyPoints, type Position } from '../../../../lib/rules/position.ts';
import { threatsOf } from '../../../../lib/rules/threats.ts';

function fivesFor(position: Position, colour: 'black' | 'white') {
  return emptyPoints(position).filter((point) => wouldWin(position, 'freestyle', point, colour));
}

/** Whether Black, to move in freestyle, wins by at most this many fours and then a five. */
export function winsByFours(position: Position, fours = 4): boolean {
  if (fivesFor(position, 'black').length > 0) return true;
  if (fours === 0 || fivesFor(position, 'white').length > 0) return false;
  return emptyPoints(position).some((point) => {
    const attacked = afterMove(position, point);
    const block = threatsOf(attacked, 'freestyle', 'black').find(({ kind }) => kind !== 'three');
    return block && winsByFours(afterMove(attacked, block.points[0]), fours - 1);
  });
}

/** White's moves, of all that there are, after which Black has no such win. */
export function defencesAgainst(position: Position, wins: (position: Position) => boolean) {
  return emptyPoints(position).filter((point) => !wins(afterMove(position, point)));
}
