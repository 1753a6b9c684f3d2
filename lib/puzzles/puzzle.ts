import { unwrap } from '../base/result.ts';
import { formatPosition, parsePosition, describeParseError } from '../rules/notation.ts';
import { DEFAULT_SIZE, type Position } from '../rules/position.ts';
import type { Rule } from '../rules/rule.ts';
import { puzzleId } from './identity.ts';

/** Win by fours, win by threats, find the only defence, or win by forcing Black to a foul. */
export const PUZZLE_KINDS = ['vcf', 'vct', 'defence', 'foul'] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];

/** From beginner to expert. */
export const GRADES = [1, 2, 3, 4, 5] as const;
export type Grade = (typeof GRADES)[number];

export interface Puzzle {
  readonly id: string;
  readonly kind: PuzzleKind;
  /** Absent from a puzzle that was made of a win that the person missed. */
  readonly grade?: Grade;
  readonly rule: Rule;
  readonly position: Position;
}

// The set is a table with a puzzle in each row. It holds no answers: the solver judges each move.

export function writePuzzleRow({ rule, kind, grade, position }: Omit<Puzzle, 'id'>): string {
  return [puzzleId(position, rule), rule, kind, grade, formatPosition(position)].join('\t');
}

export function readPuzzleSet(table: string): Puzzle[] {
  return (table.match(/.+/g) ?? []).map((row) => {
    const [id, rule, kind, grade, notation] = row.split('\t');
    const position = unwrap(parsePosition(notation, DEFAULT_SIZE), describeParseError);
    return { id, rule, kind, grade: Number(grade), position } as Puzzle;
  });
}
