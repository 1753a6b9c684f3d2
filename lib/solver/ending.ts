import { winningPoints, wouldWin } from '../rules/five.ts';
import { isLegal } from '../rules/foul.ts';
import type { Point } from '../rules/point.ts';
import { afterMove, type Position } from '../rules/position.ts';
import type { Rule } from '../rules/rule.ts';

/**
 * How a solver's line ends under `lib/rules`: with the attacker's five, or with a four whose only
 * block is a foul. Undefined if it has an illegal move, or does not end in a win.
 */
export function endingOf(
  start: Position,
  rule: Rule,
  line: readonly Point[],
): 'five' | 'forced-foul' | undefined {
  if (line.length % 2 === 0) return undefined;
  let position = start;
  for (const [index, point] of line.entries()) {
    if (!isLegal(position, rule, point)) return undefined;
    if (wouldWin(position, rule, point, position.toMove)) {
      return index === line.length - 1 ? 'five' : undefined;
    }
    position = afterMove(position, point);
  }
  const cannotBeBlocked = winningPoints(position, rule, start.toMove).some(
    (block) => !isLegal(position, rule, block),
  );
  const defenderWins = winningPoints(position, rule, position.toMove).length > 0;
  return cannotBeBlocked && !defenderWins ? 'forced-foul' : undefined;
}
