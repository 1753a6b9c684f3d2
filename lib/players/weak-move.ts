import { bestFirst } from '../base/best-first.ts';
import type { Engine, MovePrior, SearchControls, SearchLimits } from '../engine/api.ts';
import { legalPoints } from '../rules/foul.ts';
import { linesThrough } from '../rules/line.ts';
import { distanceBetween, type Point } from '../rules/point.ts';
import { emptyPoints, type Position } from '../rules/position.ts';
import type { Rule } from '../rules/rule.ts';
import { threatsOf, type Threat } from '../rules/threats.ts';
import { chance } from './chance.ts';
import { openWindowCounts } from './classic/win-weight.ts';
import type { Habits } from './levels.ts';
import { sightOf } from './overlook.ts';
import { shareOfTime } from './time-budget.ts';

/** How many times likelier a move of each kind is to be considered. */
const APPEAL = { attack: 2, nearRecentMove: 2 };
const NEAR = 2;
/** However high the temperature, a move that the policy ranks lower is never considered. */
const SENSIBLE_MOVES = 12;
const MOST_SEARCHES = 2;

interface WeakTurn extends SearchControls {
  readonly position: Position;
  readonly rule: Rule;
  readonly limits: SearchLimits;
  readonly seed: number;
}

/** Thinks of a few natural moves on the board as it sees it, and checks them with a short search. */
export async function weakMove(engine: Engine, habits: Habits, turn: WeakTurn): Promise<Point> {
  const { position, rule, limits, seed, signal, onProgress } = turn;
  const legal = new Set(legalPoints(position, rule));
  if (legal.size === 0) return emptyPoints(position)[0];
  const pointsOf = (threats: readonly Threat[], fours: boolean): Point[] =>
    threats
      .filter(({ kind }) => (kind !== 'three') === fours)
      .flatMap(({ points }) => points)
      .filter((point) => legal.has(point));

  const own = threatsOf(position, rule, position.toMove);
  const sight = sightOf(position, rule, habits.overlook, seed);
  const obvious =
    pointsOf(own, true)[0] ?? pointsOf(sight.noticed, true)[0] ?? pointsOf(own, false)[0];
  if (obvious) return obvious;

  const query = { position: sight.position, rule };
  const priors = (await engine.policy(query)).filter(({ move }) => legal.has(move));
  const ideas = comeToMind(priors.slice(0, SENSIBLE_MOVES), position, habits.temperature, seed);
  const blocks = pointsOf(sight.noticed, false);
  const instinct =
    ideas.find((idea) => blocks.includes(idea)) ?? [...blocks, ...ideas, ...legal][0];
  if (habits.candidates === 1) return instinct;

  const eachSearch = shareOfTime(limits, MOST_SEARCHES);
  const searchAmong = async (
    points: ReadonlySet<Point>,
  ): Promise<{ move: Point; loses: boolean }> => {
    const exclude = emptyPoints(sight.position).filter((point) => !points.has(point));
    const request = { ...query, limits: eachSearch, exclude, seed, analyse: true };
    const { move, lines } = await engine.search(request, { signal, onProgress });
    return { move: points.has(move) ? move : instinct, loses: (lines[0].winIn ?? 0) < 0 };
  };
  const first = await searchAmong(
    new Set([instinct, ...blocks, ...ideas.slice(0, habits.candidates)]),
  );
  if (!first.loses || signal?.aborted) return first.move;
  // Someone who sees that all their ideas lose looks at the rest of the board.
  return (await searchAmong(legal)).move;
}

/** A weighted draw without replacement: each weight's logarithm plus Gumbel noise, sorted. */
function comeToMind(
  priors: MovePrior[],
  position: Position,
  temperature: number,
  seed: number,
): Point[] {
  const recent = [...position.stones.keys()].slice(-2);
  const appealOf = (move: Point): number =>
    (makesThreeOrMore(position, move) ? APPEAL.attack : 1) *
    (recent.some((stone) => distanceBetween(stone, move) <= NEAR) ? APPEAL.nearRecentMove : 1);
  return bestFirst(priors, ({ move, probability }) => {
    const noise = -Math.log(-Math.log(chance(seed, `idea ${position.stones.size} ${move}`)));
    return Math.log(probability + Number.EPSILON) / temperature + Math.log(appealOf(move)) + noise;
  }).map(({ move }) => move);
}

function makesThreeOrMore(position: Position, move: Point): boolean {
  return linesThrough(position.size, move).some((line) =>
    openWindowCounts(position, line, move, position.toMove).some((stones) => stones >= 2),
  );
}
