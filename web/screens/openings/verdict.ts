import type { Book } from '../../../lib/book/book.ts';
import type { Point } from '../../../lib/rules/point.ts';
import type { Colour } from '../../../lib/rules/position.ts';
import type { Rule } from '../../../lib/rules/rule.ts';

export interface Verdict {
  readonly blackRate: number;
  readonly kind: 'level' | 'better' | 'winning' | 'proven';
  /** The side that is ahead, if only by a hair. */
  readonly leader: Colour;
}

/** The same bounds as the tags on the board have. */
const [BETTER, WINNING] = [0.6, 0.85];

/** What the book makes of three stones. White is to move, so its best move gives the value. */
export function verdictOn(
  book: Pick<Book, 'moves'>,
  moves: readonly Point[],
  rule: Rule,
): Verdict | undefined {
  const best = book.moves({ position: moves.join(''), rule }).at(0);
  if (!best) return undefined;
  const lead = Math.max(best.winRate, 1 - best.winRate);
  const kind = lead >= WINNING ? 'winning' : lead >= BETTER ? 'better' : 'level';
  const leader = best.winRate > 0.5 ? 'white' : 'black';
  return { blackRate: 1 - best.winRate, kind: best.winIn ? 'proven' : kind, leader };
}
