import { findWin } from '../../../lib/rules/five.ts';
import { forbiddenPoints } from '../../../lib/rules/foul.ts';
import type { Point } from '../../../lib/rules/point.ts';
import { opponentOf, type Colour, type Move, type Position } from '../../../lib/rules/position.ts';
import type { Rule } from '../../../lib/rules/rule.ts';
import { t } from '../../model/wording/game-messages.ts';
import type { BoardLine, Mark } from '../../ui/board/marks.ts';

// Marks that every screen for study shows in the same way.

/** A line that has not been played, as numbered stones. */
export function lineMarks(line: readonly Point[], first: Colour): Mark[] {
  return line.map((point, index) => {
    const text = String(index + 1);
    return {
      kind: 'ghost',
      point,
      colour: index % 2 === 0 ? first : opponentOf(first),
      text,
      description: text,
    };
  });
}

export function lastMark(move: Move | undefined): Mark[] {
  return move && move !== 'pass' ? [{ kind: 'last', point: move, description: t.mark.last }] : [];
}

export function foulMarks(position: Position, rule: Rule): Mark[] {
  const points = rule === 'renju' && position.toMove === 'black' ? forbiddenPoints(position) : [];
  return points.map((point) => ({ kind: 'forbidden', point, description: t.mark.forbidden }));
}

export function winLines(position: Position, rule: Rule): BoardLine[] {
  const win = findWin(position, rule);
  return win ? [{ kind: 'win', points: win.line }] : [];
}
