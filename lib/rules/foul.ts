import { linesThrough, runThrough, stonesOf, withStone, type StoneAt } from './line.ts';
import { allPoints, isOnBoard, type Point } from './point.ts';
import type { Position } from './position.ts';
import type { Rule } from './rule.ts';
import { foursAlong, threesAlong, type Reading } from './shape.ts';

export interface Foul {
  readonly kind: 'overline' | 'double-four' | 'double-three';
  /** The stones of each overline, four or three, the new stone included. */
  readonly lines: Point[][];
}

function isFree(position: Position, point: Point): boolean {
  return !position.stones.has(point) && isOnBoard(point, position.size);
}

/** The renju foul that a black stone on this empty point would be. */
export function foulAt(position: Position, point: Point): Foul | undefined {
  if (!isFree(position, point)) return undefined;
  const verdict = judge(stonesOf(position), position.size, point);
  return typeof verdict === 'string' ? undefined : verdict;
}

/** Black's forbidden points under renju, whoever is to move. */
export function forbiddenPoints(position: Position): Point[] {
  return allPoints(position.size).filter((point) => foulAt(position, point));
}

/** Whether the side to move may put a stone here: the point is on the board, empty and no foul. */
export function isLegal(position: Position, rule: Rule, point: Point): boolean {
  if (!isFree(position, point)) return false;
  return rule !== 'renju' || position.toMove === 'white' || !foulAt(position, point);
}

export function legalPoints(position: Position, rule: Rule): Point[] {
  return allPoints(position.size).filter((point) => isLegal(position, rule, point));
}

/** Sections 9.2 and 9.3 of the International Rules of Renju. */
function judge(before: StoneAt, size: number, point: Point): Foul | 'five' | 'allowed' {
  const stoneAt = withStone(before, point, 'black');
  const lines = linesThrough(size, point);

  // A five takes priority, whatever else the move makes.
  const runs = lines.map((line) => runThrough(stoneAt, line, point).stones);
  if (runs.some((run) => run.length === 5)) return 'five';

  const overlines = runs.filter((run) => run.length > 5);
  if (overlines.length > 0) return { kind: 'overline', lines: overlines };

  const readings = lines.map((line): Reading => ({
    stoneAt,
    rule: 'renju',
    colour: 'black',
    line,
    point,
  }));
  const fours = readings.flatMap(foursAlong).map((four) => four.stones);
  if (fours.length >= 2) return { kind: 'double-four', lines: fours };

  // A three is false if each point that would make it a straight four is a foul or makes a five.
  const apparent = readings.flatMap(threesAlong);
  if (apparent.length < 2) return 'allowed';
  const threes = apparent
    .filter((three) => three.points.some((next) => judge(stoneAt, size, next) === 'allowed'))
    .map((three) => three.stones);
  return threes.length >= 2 ? { kind: 'double-three', lines: threes } : 'allowed';
}
