import { createHash } from 'node:crypto';
import { checkQuery } from '../../lib/engine/validate.ts';
import { finalPosition, formatLine, mainLine } from '../../lib/records/positions.ts';
import { describeProblem } from '../../lib/records/problems.ts';
import { findWin } from '../../lib/rules/five.ts';
import { formatMoves, positionAfter } from '../../lib/rules/notation.ts';
import { allPoints, coordinatesOf, pointAt } from '../../lib/rules/point.ts';
import { DEFAULT_SIZE, isFull, type Position } from '../../lib/rules/position.ts';
import type { Rule } from '../../lib/rules/rule.ts';
import { readGames } from '../record-file.ts';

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

/**
 * Each game's main line, from any record. The rule and the size are the flags', or else the
 * record's. A line that was cut is refused.
 */
export async function readOpenings(
  path: string,
  chosenRule?: Rule,
  chosenSize?: number,
): Promise<OpeningBook & { readonly rule: Rule; readonly size: number }> {
  const flags = { rule: chosenRule, size: chosenSize };
  const defaults = { rule: 'freestyle', size: DEFAULT_SIZE, gamePerLine: true } as const;
  const { games, warnings } = await readGames(path, flags, defaults, MAX_FILE_MB);
  const [{ rule, size }] = games;
  const cut = warnings.find(({ code }) => code === 'off-board' || code === 'occupied');
  const hint = cut?.code === 'off-board' ? ` The board is ${size}×${size}; --size chooses.` : '';
  if (cut) throw new Error(`${path}: ${describeProblem(cut)}${hint}`);
  for (const warning of warnings) console.error(`warning: ${path}: ${describeProblem(warning)}`);
  // Only the texts are kept, because a position takes many times the memory.
  const texts = Array.from(games, (game, index) => {
    const refuse = (why: string): Error => new Error(`${path}: Game ${index + 1} ${why}.`);
    if (game.size !== size) throw refuse(`is not on ${size}×${size} as the first is; use --size`);
    if (game.rule !== rule) throw refuse(`is not ${rule} as the first is; use --rule`);
    const position = finalPosition(game);
    if (isFull(position) || findWin(position, rule)) throw refuse('is already over');
    return formatLine(mainLine(game));
  });
  const hash = createHash('sha256').update(texts.join('\n'));
  return {
    id: `list ${hash.digest('hex').slice(0, 16)}`,
    rule,
    size,
    length: texts.length,
    forPair(pair) {
      const text = texts[pair % texts.length];
      return { text, position: checkQuery({ position: text, size, rule }) };
    },
  };
}
