import { linesThrough, runThrough, stonesOf, withStone, type Run, type StoneAt } from './line.ts';
import type { Point } from './point.ts';
import { opponentOf, type Colour, type Position, pointsOf } from './position.ts';
import type { Rule } from './rule.ts';

export interface Win {
  readonly colour: Colour;
  readonly line: Point[];
}

function overlineWins(rule: Rule, colour: Colour): boolean {
  return rule === 'freestyle' || rule === 'caro' || (rule === 'renju' && colour === 'white');
}

export function isWinningRun(stoneAt: StoneAt, rule: Rule, colour: Colour, run: Run): boolean {
  if (run.stones.length < 5) return false;
  if (run.stones.length > 5) return overlineWins(rule, colour);
  if (rule !== 'caro' && rule !== 'caro-exact') return true;
  // In caro a five fails between two opposing stones. The edge of the board does not block.
  return run.ends.filter((end) => stoneAt(end) === opponentOf(colour)).length < 2;
}

function winThrough(stoneAt: StoneAt, size: number, rule: Rule, point: Point): Point[] | undefined {
  const colour = stoneAt(point);
  if (!colour) return undefined;
  return linesThrough(size, point)
    .map((line) => runThrough(stoneAt, line, point))
    .find((run) => isWinningRun(stoneAt, rule, colour, run))?.stones;
}

/** The win through the stone standing on `point`. */
export function winningLine(position: Position, rule: Rule, point: Point): Point[] | undefined {
  return winThrough(stonesOf(position), position.size, rule, point);
}

/** Whether a stone of this colour on the empty `point` would win. */
export function wouldWin(position: Position, rule: Rule, point: Point, colour: Colour): boolean {
  const stoneAt = withStone(stonesOf(position), point, colour);
  return winThrough(stoneAt, position.size, rule, point) !== undefined;
}

/** A win anywhere on the board. */
export function findWin(position: Position, rule: Rule): Win | undefined {
  for (const [point, colour] of position.stones) {
    const line = winningLine(position, rule, point);
    if (line) return { colour, line };
  }
  return undefined;
}

/** The empty points where a stone of this colour would win. */
export function winningPoints(position: Position, rule: Rule, colour: Colour): Point[] {
  const { size, stones } = position;
  const candidates = new Set<Point>();
  for (const point of pointsOf(position, colour)) {
    for (const line of linesThrough(size, point)) {
      // Four stones in five points include one of the first two.
      const index = line.indexOf(point);
      for (let first = Math.max(0, index - 1); first <= index; first++) {
        const window = line.slice(first, first + 5);
        const others = window.filter((other) => stones.get(other) !== colour);
        if (window.length === 5 && others.length === 1) candidates.add(others[0]);
      }
    }
  }
  return [...candidates].filter(
    (point) => !stones.has(point) && wouldWin(position, rule, point, colour),
  );
}
