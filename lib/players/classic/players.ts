import { bestFirst } from '../../base/best-first.ts';
import { isLegal } from '../../rules/foul.ts';
import { centreOf, type Point } from '../../rules/point.ts';
import { opponentOf, type Position } from '../../rules/position.ts';
import type { Rule } from '../../rules/rule.ts';
import { shuffled } from '../chance.ts';
import type { ClassicPlayer } from './names.ts';
import { pointScores } from './point-score.ts';
import { scoreTableScores } from './score-table.ts';
import { winWeights } from './win-weight.ts';

type Scores = Map<Point, number>;
type Scorer = (position: Position, rule: Rule) => Scores;

/** This scored best against `win-weight`, in 300 games each for 0.4, 0.7, 0.9, 1.1 and 1.5. */
const ENEMY_RATIO = 0.7;
const GUARDED_WEIGHT = 3;

const byWinWeights =
  (combine: (own: number, enemy: number) => number): Scorer =>
  (position) => {
    const own = winWeights(position, position.toMove);
    const enemy = winWeights(position, opponentOf(position.toMove));
    return new Map([...own].map(([at, weight]) => [at, combine(weight, enemy.get(at) ?? 0)]));
  };

const SCORERS: Record<ClassicPlayer, Scorer> = {
  'score-table': scoreTableScores,
  'point-score': pointScores,
  'win-weight': byWinWeights((own, enemy) => own + enemy),
  'win-weight-product': byWinWeights((own, enemy) => own * enemy),
  'win-weight-ratio': byWinWeights((own, enemy) => own + ENEMY_RATIO * enemy),
  'win-weight-guard': byWinWeights((own, enemy) => own + (enemy >= GUARDED_WEIGHT ? enemy : 0)),
};

/** The score that a classic player gives each empty point, for the side to move. */
export function scoreMap(player: ClassicPlayer, position: Position, rule: Rule): Scores {
  return SCORERS[player](position, rule);
}

/** The best legal point, with ties broken by the seed. The board must have an empty point. */
export function classicMove(
  player: ClassicPlayer,
  position: Position,
  rule: Rule,
  seed: number,
): Point {
  if (position.stones.size === 0) return centreOf(position.size);
  const scores = scoreMap(player, position, rule);
  const points = shuffled([...scores.keys()], seed, `tie ${position.stones.size}`);
  const ranked = bestFirst(points, (point) => scores.get(point) ?? 0);
  return ranked.find((point) => isLegal(position, rule, point)) ?? ranked[0];
}
