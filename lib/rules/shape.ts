import { isWinningRun } from './five.ts';
import { runThrough, withinReach, withStone, type BoardLine, type StoneAt } from './line.ts';
import type { Point } from './point.ts';
import type { Colour } from './position.ts';
import type { Rule } from './rule.ts';

/** Stones on one line, and the points that raise a four to a five or a three to a straight four. */
export interface Shape {
  readonly stones: Point[];
  readonly points: Point[];
}

/** One stone, and the line along which to read its shapes. */
export interface Reading {
  readonly stoneAt: StoneAt;
  readonly rule: Rule;
  readonly colour: Colour;
  readonly line: BoardLine;
  readonly point: Point;
}

/** Four stones that one more stone turns into a five. One line can hold two fours. */
export function foursAlong(reading: Reading): Shape[] {
  return shapesThatGrowInto(reading, isFive);
}

/** Three stones that one more stone turns into a straight four. Fouls are not considered here. */
export function threesAlong(reading: Reading): Shape[] {
  return shapesThatGrowInto(reading, isStraightFour);
}

export function isFive({ stoneAt, rule, colour, line, point }: Reading): boolean {
  return isWinningRun(stoneAt, rule, colour, runThrough(stoneAt, line, point));
}

/** Four unbroken stones that become a five at either end. */
function isStraightFour(reading: Reading): boolean {
  const { stoneAt, line, point } = reading;
  const { stones, ends } = runThrough(stoneAt, line, point);
  return (
    stones.length === 4 &&
    ends.length === 2 &&
    ends.every((end) => !stoneAt(end) && isFive(extended(reading, end)))
  );
}

function extended(reading: Reading, added: Point): Reading {
  return { ...reading, stoneAt: withStone(reading.stoneAt, added, reading.colour) };
}

/** A stone can join the run through the point only at one of its ends. */
function shapesThatGrowInto(reading: Reading, isGoal: (grown: Reading) => boolean): Shape[] {
  const { stoneAt, line, point } = reading;
  if (!hasTwoFriendsInReach(reading)) return [];
  const shapes: Shape[] = [];
  for (const end of runThrough(stoneAt, line, point).ends) {
    const grown = extended(reading, end);
    if (stoneAt(end) || !isGoal(grown)) continue;
    const stones = runThrough(grown.stoneAt, line, point).stones.filter((stone) => stone !== end);
    const same = shapes.find((shape) => shape.stones.join() === stones.join());
    if (same) same.points.push(end);
    else shapes.push({ stones, points: [end] });
  }
  return shapes;
}

/** Most lines hold too few stones for any shape, and this is the quick way to tell. */
function hasTwoFriendsInReach({ stoneAt, colour, line, point }: Reading): boolean {
  return withinReach(line, point).filter((each) => stoneAt(each) === colour).length >= 3;
}
