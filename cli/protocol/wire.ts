import { pointAt, placeFromTop } from '../../lib/rules/point.ts';
import type { Move } from '../../lib/rules/position.ts';
import type { Rule } from '../../lib/rules/rule.ts';

/** The values of `INFO rule`. */
export const RULE_CODES: Readonly<Record<Rule, number>> = {
  freestyle: 0,
  standard: 1,
  renju: 4,
  caro: 8,
  'caro-exact': 9,
};

/** The `time_left` of a game without a clock. */
export const UNLIMITED_MS = 2 ** 31 - 1;

/** The third field of a line in a BOARD command. */
export const OWN_STONE = 1;
export const OPPONENT_STONE = 2;

/** The protocol has no pass. This is how Rapfi writes one. */
const PASS = '-1,-1';

/** `X,Y` counts from 0 at the top left. */
export function formatWireMove(move: Move, size: number): string {
  if (move === 'pass') return PASS;
  const { x, y } = placeFromTop(move, size);
  return `${x},${y}`;
}

/** Undefined unless the text is a pass or a point on the board. */
export function parseWireMove(text: string, size: number): Move | undefined {
  const fields = text.split(',').map((field) => field.trim());
  if (fields.join() === PASS) return 'pass';
  if (fields.length !== 2 || !fields.every((field) => /^\d+$/.test(field))) return undefined;
  const [x, y] = fields.map(Number);
  return x < size && y < size ? pointAt(x, size - 1 - y) : undefined;
}

/** A line's first word in upper case, and the rest. */
export function splitWord(line: string): [word: string, rest: string] {
  const end = line.search(/\s|$/);
  return [line.slice(0, end).toUpperCase(), line.slice(end).trim()];
}
