import { findWin } from '../../../lib/rules/five.ts';
import type { Position } from '../../../lib/rules/position.ts';
import type { Rule } from '../../../lib/rules/rule.ts';
import { t } from './messages.ts';

/** Says who has a five in this position, if anyone has. */
export function describeWin(position: Position, rule: Rule): string | undefined {
  const win = findWin(position, rule);
  return win && t.alreadyWon(t.colour[win.colour], win.line.join(' '));
}
