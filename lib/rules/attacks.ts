import { wouldWin } from './five.ts';
import { foulAt } from './foul.ts';
import { linesThrough, stonesOf } from './line.ts';
import type { Point } from './point.ts';
import { afterMove, type Colour, type Position } from './position.ts';
import type { Rule } from './rule.ts';
import { foursAlong, threesAlong } from './shape.ts';

/** What one stone makes, strongest first. */
export type Attack =
  'five' | 'open-four' | 'double-four' | 'four-three' | 'double-three' | 'four' | 'three';

export const ATTACK_NAMES: Record<Attack, string> = {
  five: 'five',
  'open-four': 'open four',
  'double-four': 'double four',
  'four-three': 'four-three',
  'double-three': 'double three',
  four: 'four',
  three: 'open three',
};

/** Whether no single block can stop the attack. */
export function isDecisive(attack: Attack | undefined): boolean {
  return attack !== undefined && attack !== 'four' && attack !== 'three';
}

/** The attack that a stone of this colour would make on an empty point. A foul is no attack. */
export function attackAt(
  position: Position,
  rule: Rule,
  point: Point,
  colour: Colour,
): Attack | undefined {
  if (wouldWin(position, rule, point, colour)) return 'five';
  const hasFouls = rule === 'renju' && colour === 'black';
  if (hasFouls && foulAt(position, point)) return undefined;

  const after = afterMove({ ...position, toMove: colour }, point);
  const isReal = (next: Point): boolean => !hasFouls || !foulAt(after, next);
  let fours = 0;
  let threes = 0;
  for (const line of linesThrough(position.size, point)) {
    const reading = { stoneAt: stonesOf(after), rule, colour, line, point };
    const found = foursAlong(reading);
    if (found.some(({ points }) => points.length > 1)) return 'open-four';
    fours += found.length;
    if (found.length === 0 && threesAlong(reading).some(({ points }) => points.some(isReal)))
      threes++;
  }
  if (fours > 0) return fours > 1 ? 'double-four' : threes > 0 ? 'four-three' : 'four';
  return threes > 1 ? 'double-three' : threes === 1 ? 'three' : undefined;
}
