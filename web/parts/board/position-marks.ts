import type { Game } from '../../../lib/game/game.ts';
import { findWin } from '../../../lib/rules/five.ts';
import { forbiddenPoints, type Foul } from '../../../lib/rules/foul.ts';
import type { Point } from '../../../lib/rules/point.ts';
import { opponentOf, type Colour, type Move, type Position } from '../../../lib/rules/position.ts';
import type { Rule } from '../../../lib/rules/rule.ts';
import type { Threat } from '../../../lib/rules/threats.ts';
import { t } from '../../model/wording/game-messages.ts';
import type { BoardLine, Mark } from '../../ui/board/marks.ts';

// Marks that every screen shows in the same way.

/** A line that has not been played, as numbered stones. */
export function lineMarks(line: readonly Point[], first: Colour): Mark[] {
  return line.map((point, index) => {
    const text = String(index + 1);
    const colour = index % 2 === 0 ? first : opponentOf(first);
    return { kind: 'ghost', point, colour, text, description: text };
  });
}

/** Each point's number, counted from 1. A pass takes a number and shows none. */
export function numberMarks(moves: readonly Move[], isSpoken: boolean = false): Mark[] {
  return moves.flatMap((point, index): Mark[] => {
    const text = String(index + 1);
    return point === 'pass'
      ? []
      : [{ kind: 'label', point, text, ...(isSpoken && { description: text }) }];
  });
}

export function letterOfOffer(index: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + index);
}

/** Fifth moves on offer, lettered in the order that they were offered. */
export function offerMarks(offers: readonly Point[]): Mark[] {
  return offers.map((point, index) => {
    const text = letterOfOffer(index);
    return { kind: 'ghost', point, colour: 'black', text, description: t.mark.offered };
  });
}

export function marksOf(
  kind: 'last' | 'forbidden' | 'hint' | 'threat',
  points: readonly Point[],
): Mark[] {
  return points.map((point) => ({ kind, point, description: t.mark[kind] }));
}

export function lastMark(move: Move | undefined): Mark[] {
  return marksOf('last', move && move !== 'pass' ? [move] : []);
}

export function foulMarks(position: Position, rule: Rule): Mark[] {
  const hasFouls = rule === 'renju' && position.toMove === 'black';
  return marksOf('forbidden', hasFouls ? forbiddenPoints(position) : []);
}

export function threatLine({ kind, stones }: Threat): BoardLine {
  return { kind: kind === 'three' ? 'three' : 'four', points: stones };
}

/** The five or the foul that ended a game. Until then, the foul that is given. */
export function gameLines(
  { result }: Game,
  foul: Foul | undefined,
  isLost: boolean = false,
): BoardLine[] {
  if (result?.reason === 'five') return [{ kind: isLost ? 'loss' : 'win', points: result.line }];
  const shown = result?.reason === 'foul' ? result.foul : foul;
  return shown ? foulLines(shown) : [];
}

export function foulLines({ lines }: Foul): BoardLine[] {
  return lines.map((points) => ({ kind: 'foul', points }));
}

export function winLines(position: Position, rule: Rule): BoardLine[] {
  const win = findWin(position, rule);
  return win ? [{ kind: 'win', points: win.line }] : [];
}
