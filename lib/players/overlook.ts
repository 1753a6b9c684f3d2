import { findWin } from '../rules/five.ts';
import { distanceBetween, isDiagonal, type Point } from '../rules/point.ts';
import { opponentOf, type Position } from '../rules/position.ts';
import type { Rule } from '../rules/rule.ts';
import { threatsOf, type Threat } from '../rules/threats.ts';
import { chance } from './chance.ts';

/** Each multiplies the odds of missing a threat. */
const ODDS = { split: 2, diagonal: 1.5, far: 1.5, four: 0.25 };
const FAR = 3;

/** The board as a weak player sees it. */
interface Sight {
  /** Without one stone of each threat that the player has missed. */
  readonly position: Position;
  /** The opponent's threats that the player has seen, fours first. */
  readonly noticed: readonly Threat[];
}

export function chanceOfMissing(threat: Threat, lastMove: Point, overlook: number): number {
  const isFour = threat.kind !== 'three';
  if (isFour && !threat.split) return 0;
  const isFar = threat.stones.every((stone) => distanceBetween(stone, lastMove) >= FAR);
  const weight =
    overlook *
    (threat.split ? ODDS.split : 1) *
    (isDiagonal(threat.stones) ? ODDS.diagonal : 1) *
    (isFar ? ODDS.far : 1) *
    (isFour ? ODDS.four : 1);
  return weight / (weight + 1 - overlook);
}

/** Taking a stone away hides its threat from every node of a search, not only from the root. */
export function sightOf(position: Position, rule: Rule, overlook: number, seed: number): Sight {
  const threats = threatsOf(position, rule, opponentOf(position.toMove));
  const [lastMove] = [...position.stones.keys()].slice(-1);
  // The random number depends on the threat and not on the turn, so one that was missed stays missed.
  const isMissed = (threat: Threat): boolean =>
    chance(seed, `miss ${threat.stones.join('')}`) < chanceOfMissing(threat, lastMove, overlook);
  const noticed = threats.filter((threat) => !isMissed(threat));

  let seen = position;
  for (const { stones } of threats.filter(isMissed)) {
    if (stones.some((stone) => !seen.stones.has(stone))) continue;
    const blinded = stones
      .filter((stone) => !noticed.some((threat) => threat.stones.includes(stone)))
      .map((stone) => withoutStone(seen, stone))
      // A missing stone could turn an overline into a five, or unblock a five in caro.
      .find((each) => !findWin(each, rule));
    seen = blinded ?? seen;
  }
  return { position: seen, noticed };
}

function withoutStone(position: Position, point: Point): Position {
  const stones = new Map(position.stones);
  stones.delete(point);
  return { ...position, stones };
}
