import { readFileSync } from 'node:fs';
import { describeParseError, parsePosition } from '../../../lib/rules/notation.ts';
import { pointAt, type Point } from '../../../lib/rules/point.ts';
import type { Colour, Position } from '../../../lib/rules/position.ts';

/**
 * Reads a drawing: X is Black, O is White and a lower-case letter marks an empty point.
 * It sits in the middle of the board, or with `corner` against the left and bottom edges.
 */
export function diagram(drawing: string, { toMove = 'black' as Colour, corner = false } = {}) {
  const size = 15;
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/))
    .reverse();
  const margin = (length: number) => (corner ? 0 : Math.floor((size - length) / 2));
  const stones = new Map<Point, Colour>();
  const marks: Record<string, Point> = {};
  for (const [y, row] of rows.entries()) {
    for (const [x, symbol] of row.entries()) {
      const point = pointAt(margin(row.length) + x, margin(rows.length) + y);
      if (symbol === 'X' || symbol === 'O') stones.set(point, symbol === 'X' ? 'black' : 'white');
      else if (symbol !== '.') marks[symbol] = point;
    }
  }
  const position: Position = { size, stones, toMove };
  return { position, marks };
}

export function positionOf(text: string, size = 15): Position {
  const parsed = parsePosition(text, size);
  if (!parsed.ok) throw new Error(describeParseError(parsed.error));
  return parsed.value;
}

export function fixtureRows(name: string): string[][] {
  const text = readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');
  return text
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => line.split('\t'));
}
