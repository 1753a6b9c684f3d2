import { createHash } from 'node:crypto';
import { findWin } from '../../lib/rules/five.ts';
import { describeParseError, formatMoves, formatPosition } from '../../lib/rules/notation.ts';
import { parseMoves, parsePosition, positionAfter } from '../../lib/rules/notation.ts';
import { allPoints, coordinatesOf, pointAt } from '../../lib/rules/point.ts';
import { isFull, type Position } from '../../lib/rules/position.ts';
import type { Rule } from '../../lib/rules/rule.ts';
import { readText } from '../input-file.ts';

const MAX_FILE_MB = 4;
const WINDOW_SIZE = 7;
/** Black gets at most three stones, so a generated opening holds no four and no foul. */
const STONE_COUNTS = [3, 4, 5, 6];

export interface Opening {
  readonly text: string;
  readonly position: Position;
}

export interface OpeningBook {
  /** The same for any two books that give the same openings. */
  readonly id: string;
  /** How many pairs can be played before an opening repeats. */
  readonly length: number;
  forPair(pair: number): Opening;
}

/** A few stones within a small square. Each opening depends only on the seed and its number. */
export function generatedOpenings(seed: number, size: number): OpeningBook {
  const window = Math.min(WINDOW_SIZE, size);
  const forPair = (pair: number): Opening => {
    const bytes = createHash('sha256').update(`${seed} ${pair}`).digest();
    let offset = 0;
    const below = (limit: number): number => bytes.readUInt16LE(2 * offset++) % limit;
    const [left, bottom] = [below(size - window + 1), below(size - window + 1)];
    const free = allPoints(window).map(coordinatesOf);
    const moves = Array.from({ length: STONE_COUNTS[below(STONE_COUNTS.length)] }, () => {
      const [{ column, row }] = free.splice(below(free.length), 1);
      return pointAt(left + column, bottom + row);
    });
    return { text: formatMoves(moves), position: positionAfter(moves, size) };
  };
  return { id: `seed ${seed}`, length: Infinity, forPair };
}

/** One position a line, in either notation. `#` starts a comment. */
export async function readOpenings(path: string, rule: Rule, size: number): Promise<OpeningBook> {
  const lines = (await readText(path, MAX_FILE_MB)).split(/\r\n?|\n/);
  const openings = lines.flatMap((line, index): Opening[] => {
    const [source] = line.split('#', 1);
    const refuse = (why: string): Error => new Error(`${path}, line ${index + 1}: ${why}`);
    const parsed = parsePosition(source, size);
    if (!parsed.ok) throw refuse(describeParseError(parsed.error));
    const position = parsed.value;
    const moves = parseMoves(source, size);
    if (moves.ok && moves.value.length === 0) return [];
    if (isFull(position) || findWin(position, rule)) throw refuse('The game is already over.');
    return [{ text: moves.ok ? formatMoves(moves.value) : formatPosition(position), position }];
  });
  if (openings.length === 0) throw new Error(`${path} holds no openings.`);
  const hash = createHash('sha256').update(openings.map(({ text }) => text).join('\n'));
  return {
    id: `list ${hash.digest('hex').slice(0, 16)}`,
    length: openings.length,
    forPair: (pair) => openings[pair % openings.length],
  };
}
