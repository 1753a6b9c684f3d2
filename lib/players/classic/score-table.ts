import { linesThrough, stonesOf, withinReach, withStone } from '../../rules/line.ts';
import type { Point } from '../../rules/point.ts';
import { emptyPoints, opponentOf, type Colour, type Position } from '../../rules/position.ts';
import type { Rule } from '../../rules/rule.ts';
import { foursAlong, isFive, threesAlong, type Reading } from '../../rules/shape.ts';
import { openWindowCounts } from './win-weight.ts';

const SHAPE_WORTH = {
  five: 10_000,
  'open-four': 1000,
  'closed-four': 20,
  'open-three': 15,
  'closed-three': 5,
  'open-two': 4,
  'closed-two': 1,
  nothing: 0,
};

const DOUBLE_FOUR = 1000;
const FOUR_THREE = 500;
const DOUBLE_THREE = 200;

type ShapeName = keyof typeof SHAPE_WORTH;

/** The mover's table if it can win or faces no threat, and otherwise the enemy's. */
export function scoreTableScores(position: Position, rule: Rule): Map<Point, number> {
  const own = tableFor(position, rule, position.toMove);
  const enemy = tableFor(position, rule, opponentOf(position.toMove));
  const [ownBest, enemyBest] = [Math.max(...own.values()), Math.max(...enemy.values())];
  const canWin =
    ownBest >= SHAPE_WORTH.five ||
    (ownBest >= SHAPE_WORTH['open-four'] && enemyBest < SHAPE_WORTH.five);
  const [main, other] = canWin || enemyBest < DOUBLE_THREE ? [own, enemy] : [enemy, own];
  // The other table only separates equal points, in the hundredths.
  return new Map(
    [...main].map(([point, worth]) => [point, worth + Math.min(other.get(point) ?? 0, 99) / 100]),
  );
}

/**
 * The classic player keeps its table between moves, and rescores the 9×9 square around each new
 * stone. A point's worth depends on that square alone, so scoring afresh gives the same table.
 */
function tableFor(position: Position, rule: Rule, colour: Colour): Map<Point, number> {
  const worthAt = (point: Point): number => {
    const stoneAt = withStone(stonesOf(position), point, colour);
    const shapes = linesThrough(position.size, point).map((line) =>
      shapeOn(position, { stoneAt, rule, colour, line: withinReach(line, point), point }),
    );
    return shapes.reduce((sum, shape) => sum + SHAPE_WORTH[shape], compoundBonus(shapes));
  };
  return new Map(emptyPoints(position).map((point) => [point, worthAt(point)]));
}

function shapeOn(position: Position, reading: Reading): ShapeName {
  const counts = openWindowCounts(position, reading.line, reading.point, reading.colour);
  const friends = Math.max(0, ...counts);
  if (friends === 0) return 'nothing';
  if (friends === 1) return counts.filter(Boolean).length > 1 ? 'open-two' : 'closed-two';
  if (isFive(reading)) return 'five';
  const waysToFive = foursAlong(reading).flatMap((four) => four.points).length;
  if (waysToFive > 0) return waysToFive > 1 ? 'open-four' : 'closed-four';
  return threesAlong(reading).length > 0 ? 'open-three' : 'closed-three';
}

function compoundBonus(shapes: ShapeName[]): number {
  const fours = shapes.filter((shape) => shape === 'closed-four').length;
  const threes = shapes.filter((shape) => shape === 'open-three').length;
  if (fours >= 2) return DOUBLE_FOUR;
  if (fours === 1 && threes >= 1) return FOUR_THREE;
  return threes >= 2 ? DOUBLE_THREE : 0;
}
