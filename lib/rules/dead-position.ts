import { isWinningRun } from './five.ts';
import { linesThrough, runThrough, windowsThrough, type StoneAt } from './line.ts';
import { allPoints } from './point.ts';
import { opponentOf, type Colour, type Position } from './position.ts';
import type { Rule } from './rule.ts';

/** Whether some five points in a row would win for this colour if it were left to fill them. */
export function canStillWin({ size, stones }: Position, rule: Rule, colour: Colour): boolean {
  return allPoints(size).some(
    (point) =>
      !stones.has(point) &&
      linesThrough(size, point).some((line) =>
        windowsThrough(line, point).some((window) => {
          if (window.some((each) => stones.get(each) === opponentOf(colour))) return false;
          const filled: StoneAt = (each) => (window.includes(each) ? colour : stones.get(each));
          return isWinningRun(filled, rule, colour, runThrough(filled, line, point));
        }),
      ),
  );
}

export function isDeadPosition(position: Position, rule: Rule): boolean {
  return !canStillWin(position, rule, 'black') && !canStillWin(position, rule, 'white');
}
