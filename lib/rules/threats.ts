import { foulAt } from './foul.ts';
import { wouldWin } from './five.ts';
import { linesThrough, stonesOf } from './line.ts';
import type { Point } from './point.ts';
import { pointsOf, type Colour, type Position } from './position.ts';
import type { Rule } from './rule.ts';
import { foursAlong, threesAlong, type Shape } from './shape.ts';

/** `points` are where its owner would make the five, or the open four. */
export interface Threat extends Shape {
  readonly kind: 'open-four' | 'four' | 'three';
  /** Whether the stones have a gap among them. */
  readonly split: boolean;
}

/** A side's fours and then its open threes. Black's false threes in renju are left out. */
export function threatsOf(position: Position, rule: Rule, colour: Colour): Threat[] {
  const stoneAt = stonesOf(position);
  const isRealThree = (next: Point): boolean =>
    rule !== 'renju' ||
    colour === 'white' ||
    !(foulAt(position, next) ?? wouldWin(position, rule, next, colour));
  const fours: Threat[] = [];
  const threes: Threat[] = [];

  for (const point of pointsOf(position, colour)) {
    for (const line of linesThrough(position.size, point)) {
      const reading = { stoneAt, rule, colour, line, point };
      // Every stone of a shape finds it, so only its first stone reports it.
      const startsHere = ({ stones }: Shape): boolean => stones[0] === point;
      const isSplit = (stones: Point[]): boolean =>
        stones.some((stone, index) => line[line.indexOf(point) + index] !== stone);
      for (const { stones, points } of foursAlong(reading).filter(startsHere)) {
        const kind = points.length > 1 ? 'open-four' : 'four';
        fours.push({ kind, stones, points, split: isSplit(stones) });
      }
      for (const { stones, points: apparent } of threesAlong(reading).filter(startsHere)) {
        const points = apparent.filter(isRealThree);
        if (points.length > 0)
          threes.push({ kind: 'three', stones, points, split: isSplit(stones) });
      }
    }
  }
  // In freestyle the three stones of XXX.X also grow into an open four, but only the four is listed.
  const isPartOfAFour = (three: Threat): boolean =>
    fours.some((four) => three.stones.every((stone) => four.stones.includes(stone)));
  return [...fours, ...threes.filter((three) => !isPartOfAFour(three))];
}
