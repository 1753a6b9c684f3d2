import { bestFirst } from '../../base/best-first.ts';
import { isLegal } from '../../rules/foul.ts';
import { centreOf, type Point } from '../../rules/point.ts';
import type { Position } from '../../rules/position.ts';
import type { Rule } from '../../rules/rule.ts';
import { shuffled } from '../chance.ts';
import type { ClassicPlayer } from './names.ts';
import { pointScores } from './point-score.ts';
import { scoreTableScores } from './score-table.ts';
import { combinedWinWeights } from './win-weight.ts';

/** This scored best against `win-weight`, in 300 games each for 0.4, 0.7, 0.9, 1.1 and 1.5. */
const ENEMY_RATIO = 0.7;
const GUARDED_WEIGHT = 3;

/** The score that a classic player gives each empty point, for the side to move. */
export function scoreMap(
  player: ClassicPlayer,
  position: Position,
  rule: Rule,
): Map<Point, number> {
  switch (player) {
    case 'score-table':
      return scoreTableScores(position, rule);
    case 'point-score':
      return pointScores(position);
    case 'win-weight':
      return combinedWinWeights(position, (own, enemy) => own + enemy);
    case 'win-weight-product':
      return combinedWinWeights(position, (own, enemy) => own * enemy);
    case 'win-weight-ratio':
      return combinedWinWeights(position, (own, enemy) => own + ENEMY_RATIO * enemy);
    case 'win-weight-guard':
      return combinedWinWeights(
        position,
        (own, enemy) => own + (enemy >= GUARDED_WEIGHT ? enemy : 0),
      );
  }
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
