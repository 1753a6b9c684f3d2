import type { Book } from '../../../lib/book/book.ts';
import { positionAfter } from '../../../lib/rules/notation.ts';
import type { Point } from '../../../lib/rules/point.ts';
import { DEFAULT_SIZE, type Colour } from '../../../lib/rules/position.ts';
import type { Rule } from '../../../lib/rules/rule.ts';
import { fourthMoves } from '../../model/book/fourth-moves.ts';

export interface Verdict {
  readonly blackRate: number;
  readonly kind: 'level' | 'better' | 'farAhead' | 'proven';
  /** The side that is ahead, if only by a hair. */
  readonly leader: Colour;
}

/** The same bounds as the tags on the board have. */
const [BETTER, FAR_AHEAD] = [0.6, 0.85];

/** What the book makes of three stones. White is to move, so its best move gives the value. */
export function verdictOn(
  book: Pick<Book, 'moves'>,
  moves: readonly Point[],
  rule: Rule,
  offers: number = 1,
): Verdict | undefined {
  const position = positionAfter(moves, DEFAULT_SIZE);
  const replies = offers > 1 ? fourthMoves(book, position, offers) : book.moves({ position, rule });
  const best = replies.at(0);
  if (!best) return undefined;
  const lead = Math.max(best.winRate, 1 - best.winRate);
  const kind = lead >= FAR_AHEAD ? 'farAhead' : lead >= BETTER ? 'better' : 'level';
  const leader = best.winRate > 0.5 ? 'white' : 'black';
  return { blackRate: 1 - best.winRate, kind: best.winIn ? 'proven' : kind, leader };
}
