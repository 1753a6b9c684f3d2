import type { Engine, PositionQuery, SearchControls, SearchLimits } from '../engine/api.ts';
import { EngineError } from '../engine/error.ts';
import { findWin } from '../rules/five.ts';
import { describeParseError, formatPosition, parsePosition } from '../rules/notation.ts';
import type { Point } from '../rules/point.ts';
import { DEFAULT_SIZE, isFull, type Position } from '../rules/position.ts';
import { isRule, RULES } from '../rules/rule.ts';
import { classicMove } from './classic/players.ts';
import { LEVELS, TOP_LEVEL, type LevelNumber } from './levels.ts';
import { OPPONENTS, type Opponent } from './opponent.ts';
import { weakMove } from './weak-move.ts';

export interface MoveOptions extends SearchControls {
  /** Keep one seed for a whole game: a weak level then goes on missing the threat that it missed. */
  readonly seed: number;
  /** These replace the top level's second a move. They can only tighten a lower level's limits. */
  readonly limits?: SearchLimits;
}

/** An empty point, and a foul only when no legal point exists. */
export async function chooseMove(
  engine: Engine,
  opponent: Opponent,
  query: PositionQuery,
  { seed, limits: given, signal, onProgress }: MoveOptions,
): Promise<Point> {
  if (!OPPONENTS.includes(opponent)) {
    throw new EngineError('bad-option', `The level must be one of ${OPPONENTS.join(', ')}.`);
  }
  const [position, rule] = [livePosition(query), query.rule];
  if (typeof opponent === 'string') return classicMove(opponent, position, rule, seed);

  // What earlier searches left in the table would make a count of nodes worth more.
  if (opponent !== TOP_LEVEL) await engine.clear();
  const request = { position, rule, seed, limits: limitsFor(opponent, given) };
  const { habits } = LEVELS[opponent];
  if (habits) return weakMove(engine, habits, { ...request, signal, onProgress });
  return (await engine.search(request, { signal, onProgress })).move;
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

/** Some opponents never call the engine, so they cannot leave the checks to it. */
function livePosition({ position, size = DEFAULT_SIZE, rule }: PositionQuery): Position {
  if (!isRule(rule)) {
    throw new EngineError('bad-rule', `The rule must be one of ${RULES.join(', ')}.`);
  }
  const isText = typeof position === 'string';
  const parsed = isText
    ? parsePosition(position, size)
    : parsePosition(formatPosition(position), position.size);
  if (!parsed.ok) throw new EngineError('bad-position', describeParseError(parsed.error));
  if (findWin(parsed.value, rule) || isFull(parsed.value)) {
    throw new EngineError('game-over', 'The game is over, so there is no move to choose.');
  }
  // The caller's own position keeps its stones in the order of play.
  return isText ? parsed.value : position;
}
