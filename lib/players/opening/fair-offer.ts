import { bestFirst } from '../../base/best-first.ts';
import type { Book } from '../../book/book.ts';
import { BOOK_SIZE } from '../../book/scope.ts';
import type { OpeningRule } from '../../game/opening-rule.ts';
import type { GameState } from '../../game/state.ts';
import type { Point } from '../../rules/point.ts';
import { SYMMETRIES, transformPoint } from '../../rules/symmetry.ts';
import { chance } from '../chance.ts';

export function isSwapRule(opening: OpeningRule): boolean {
  return opening === 'swap' || opening === 'swap2';
}

/** The next stone of a fair opening from the book, if one begins with the stones already placed. */
export function fairStone(
  book: Book,
  { moves, settings, position }: GameState,
  seed: number,
): Point | undefined {
  if (position.size !== BOOK_SIZE || position.stones.size !== moves.length) return undefined;
  const fitting = book
    .fairOpenings(settings.rule)
    .flatMap((opening) =>
      SYMMETRIES.map((turn) => opening.map((point) => transformPoint(point, turn, BOOK_SIZE))),
    )
    .filter((opening) => moves.every((move, index) => opening[index] === move));
  return bestFirst(fitting, (opening) => chance(seed, opening.join('')))[0]?.[moves.length];
}
