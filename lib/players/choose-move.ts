import type { Book } from '../book/book.ts';
import type { Engine, PositionQuery, SearchControls, SearchLimits } from '../engine/api.ts';
import { EngineError } from '../engine/error.ts';
import { checkQuery } from '../engine/validate.ts';
import type { Point } from '../rules/point.ts';
import { bookMove } from './book-move.ts';
import { classicMove } from './classic/players.ts';
import { LEVELS, TOP_LEVEL, type LevelNumber } from './levels.ts';
import { OPPONENTS, type Opponent } from './opponent.ts';
import { VARIED_MARGIN, VARIED_MOVES, VARIED_STONES, variedMove } from './variety.ts';
import { weakMove } from './weak-move.ts';

export interface MoveOptions extends SearchControls {
  /** Keep one seed for a whole game: a weak level then goes on missing the threat that it missed. */
  readonly seed: number;
  /** For the top level these replace its own limits. For a lower level they can only tighten them. */
  readonly limits?: SearchLimits;
  /** Only the top level takes moves from it. */
  readonly book?: Book;
  /** Called when the answer comes from the book, with no search to report on. */
  readonly onBook?: () => void;
}

/** An empty point, and a foul only when no legal point exists. */
export async function chooseMove(
  engine: Engine,
  opponent: Opponent,
  query: PositionQuery,
  { seed, limits: given, book, onBook, signal, onProgress }: MoveOptions,
): Promise<Point> {
  if (!OPPONENTS.includes(opponent)) {
    throw new EngineError('bad-option', `The level must be one of ${OPPONENTS.join(', ')}.`);
  }
  const [position, rule] = [checkQuery(query), query.rule];
  if (typeof opponent === 'string') return classicMove(opponent, position, rule, seed);

  // Entries from earlier searches would make the level stronger than its nodes allow.
  if (opponent !== TOP_LEVEL) await engine.clear();
  const request = { position, rule, seed, limits: limitsFor(opponent, given) };
  const { habits } = LEVELS[opponent];
  if (habits) return weakMove(engine, habits, { ...request, signal, onProgress });
  const prepared =
    opponent === TOP_LEVEL &&
    book &&
    bookMove(book, { position, rule }, request.limits, seed, 'wide');
  if (prepared) {
    onBook?.();
    return prepared;
  }

  const isVaried = opponent === TOP_LEVEL && position.stones.size < VARIED_STONES;
  const breadth = isVaried && { lines: VARIED_MOVES, margin: VARIED_MARGIN };
  const { move, lines } = await engine.search({ ...request, ...breadth }, { signal, onProgress });
  if (!isVaried) return move;
  const moves = lines.map(({ moves: [first], ...worth }) => ({ ...worth, move: first }));
  return variedMove(moves, position, seed, 'wide').move;
}

export function limitsFor(level: LevelNumber, given: SearchLimits = {}): SearchLimits {
  const { nodes, depth, timeMs } = LEVELS[level];
  if (level === TOP_LEVEL) {
    const isBounded = (given.timeMs ?? given.nodes ?? given.depth) !== undefined;
    return isBounded ? given : { ...given, timeMs };
  }
  const least = (own?: number, other?: number): number | undefined =>
    own === undefined || other === undefined ? (own ?? other) : Math.min(own, other);
  return {
    ...given,
    nodes: least(nodes, given.nodes),
    depth: least(depth, given.depth),
    timeMs: least(timeMs, given.timeMs),
  };
}
