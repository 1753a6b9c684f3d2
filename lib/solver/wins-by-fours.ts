import { winningPoints, wouldWin } from '../rules/five.ts';
import { isLegal } from '../rules/foul.ts';
import { linesThrough } from '../rules/line.ts';
import type { Point } from '../rules/point.ts';
import { afterMove, type Position } from '../rules/position.ts';
import type { Rule } from '../rules/rule.ts';

/** The moves after which the attacker, who has a four, can no longer make five at once. */
function blocks(position: Position, rule: Rule, fives: readonly Point[]): Point[] {
  // Only a stone on one of its lines can affect a five.
  return [...new Set(linesThrough(position.size, fives[0]).flat())].filter((block) => {
    if (position.stones.has(block)) return false;
    const after = afterMove(position, block);
    const stopsAll = fives.every(
      (five) => five === block || !wouldWin(after, rule, five, after.toMove),
    );
    return stopsAll && isLegal(position, rule, block);
  });
}

/** Whether the attacker's moves in this line are fours that win against every block. */
export function winsByFours(position: Position, rule: Rule, line: readonly Point[]): boolean {
  const attacker = position.toMove;
  if (winningPoints(position, rule, attacker).length > 0) return true;
  if (line.length === 0 || !isLegal(position, rule, line[0])) return false;
  const after = afterMove(position, line[0]);
  const fives = winningPoints(after, rule, attacker);
  if (fives.length === 0 || winningPoints(after, rule, after.toMove).length > 0) return false;
  return blocks(after, rule, fives).every((block) =>
    winsByFours(afterMove(after, block), rule, line.slice(2)),
  );
}
