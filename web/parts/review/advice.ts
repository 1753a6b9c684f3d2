import type { Judgement } from '../../../lib/review/judge-move.ts';
import type { Reason } from '../../../lib/review/reason.ts';
import { isError } from '../../../lib/review/verdict.ts';
import { t } from './messages.ts';
import { nameOfMove } from './verdict-marks.ts';

/** The sentence that names the better move, unless the reason's own does. */
export function adviceOn(move: Judgement, reason: Reason): string[] {
  if (!isError(move.verdict) || move.best === move.point) return [];
  const [name, startsLine] = [nameOfMove(move.best), reason.line[0] === move.best];
  // The sentence on a missed win or attack has named the move.
  if (startsLine && reason.board === 'before') return [];
  if (move.bestWinRate === 1) return [t.wouldWin(name)];
  return [startsLine && !reason.threat ? t.takeItFirst(name) : t.better(name)];
}
