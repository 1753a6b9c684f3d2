import type { ExploredMove } from '../../../lib/records/explorer.ts';
import type { Point } from '../../../lib/rules/point.ts';
import type { Move, Position } from '../../../lib/rules/position.ts';
import type { Rule } from '../../../lib/rules/rule.ts';
import { equivalentPoints, symmetriesOf, transformPoint } from '../../../lib/rules/symmetry.ts';
import type { RatedLine } from '../../model/kept-analysis/findings.ts';
import { FEW_ROWS } from './rows.ts';

/** One move, with those that are the same by symmetry. */
export interface ExplorerRow {
  readonly move: Move;
  /** The book's figure for each of its points, the best first. */
  readonly rated: RatedLine[];
  /** What the person's games did with it. */
  played?: ExploredMove;
}

/** Renju's opening rules count fifth moves by their shape, wherever the edges are. */
function namerOfTwins(position: Position, rule: Rule): (move: Move) => Move {
  const symmetries = symmetriesOf(position);
  const twinsOf = (point: Point): Point[] =>
    rule === 'renju' && position.stones.size === 4
      ? equivalentPoints(position, point)
      : symmetries.map((symmetry) => transformPoint(point, symmetry, position.size));
  return (move) => (move === 'pass' ? move : twinsOf(move).sort()[0]);
}

function together(first: ExploredMove, second: ExploredMove): ExploredMove {
  const [one, other] = [first.results, second.results];
  return {
    ...first,
    games: first.games + second.games,
    results: {
      black: one.black + other.black,
      draw: one.draw + other.draw,
      white: one.white + other.white,
    },
    comment: first.comment ?? second.comment,
  };
}

/** The book's moves in its order, and then those that only games have. */
export function explorerRows(
  position: Position,
  rule: Rule,
  book: readonly RatedLine[],
  games: readonly ExploredMove[],
): ExplorerRow[] {
  const nameOf = namerOfTwins(position, rule);
  const rows = new Map<Move, ExplorerRow>();
  const rowFor = (move: Move): ExplorerRow => {
    const row = rows.get(nameOf(move)) ?? { move, rated: [] };
    rows.set(nameOf(move), row);
    return row;
  };
  for (const line of book) rowFor(line.moves[0]).rated.push(line);
  for (const played of games) {
    const row = rowFor(played.move);
    row.played = row.played ? together(row.played, played) : played;
  }
  return [...rows.values()];
}

/** The book's best, and the most played. */
export function fewRows(rows: readonly ExplorerRow[]): ExplorerRow[] {
  const gamesOf = ({ played }: ExplorerRow): number => played?.games ?? 0;
  const popular = rows.filter(gamesOf).sort((a, b) => gamesOf(b) - gamesOf(a));
  return rows.filter((row, rank) => rank < FEW_ROWS || popular.slice(0, FEW_ROWS).includes(row));
}
