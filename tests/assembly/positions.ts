import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { wouldWin } from '../../lib/rules/five.ts';
import { parsePosition } from '../../lib/rules/notation.ts';
import { type Point, pointAt } from '../../lib/rules/point.ts';
import type { Colour, Position } from '../../lib/rules/position.ts';
import type { Rule } from '../../lib/rules/rule.ts';

export function fixtureRows(name: string) {
  const lines = readFileSync(`tests/fixtures/${name}`, 'utf8').split('\n');
  return lines.filter(Boolean).map((line) => line.split('\t'));
}

export function positionOf(text: string, size = 15) {
  const parsed = parsePosition(text, size);
  if (!parsed.ok) throw new Error(`Bad position ${text}`);
  return parsed.value;
}

const colour = fc.constantFrom<Colour>('black', 'white');

/** Stones in any numbers, crowded into one patch so that they form threats, and with no five. */
export function crowdedPositions(rule: Rule, maxSize = 22): fc.Arbitrary<Position> {
  const offset = fc.noBias(fc.nat(7));
  return fc
    .record({
      size: fc.noBias(fc.integer({ min: 5, max: maxSize })),
      corner: fc.tuple(fc.nat(21), fc.nat(21)),
      drops: fc.noBias(
        fc.array(fc.tuple(offset, offset, colour), { minLength: 4, maxLength: 32, size: 'max' }),
      ),
      toMove: colour,
    })
    .map(({ size, corner, drops, toMove }) => {
      const [left, bottom] = corner.map((start) => Math.max(0, Math.min(start, size - 8)));
      const stones = new Map<Point, Colour>();
      const position = { size, stones, toMove };
      for (const [across, up, owner] of drops) {
        const point = pointAt((left + across) % size, (bottom + up) % size);
        if (!stones.has(point) && !wouldWin(position, rule, point, owner)) stones.set(point, owner);
      }
      return position;
    });
}
