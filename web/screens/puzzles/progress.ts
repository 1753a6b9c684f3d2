import * as v from 'valibot';
import { GRADES, PUZZLE_KINDS } from '../../../lib/puzzles/puzzle.ts';
import { settingsKind, tableKind } from '../../base/storage/kind.ts';

export const KIND_CHOICES = ['all', ...PUZZLE_KINDS, 'own'] as const;
export const RULE_CHOICES = ['all', 'freestyle', 'renju'] as const;
export const GRADE_CHOICES = ['all', ...GRADES] as const;

export const PUZZLE_FILTER = settingsKind('puzzle-filter', {
  kind: v.fallback(v.picklist(KIND_CHOICES), 'all'),
  rule: v.fallback(v.picklist(RULE_CHOICES), 'all'),
  grade: v.fallback(v.picklist(GRADE_CHOICES), 'all'),
});

// Two sets that only grow, so that a backup can be joined to them without losing either's progress.
export const SOLVED_PUZZLES = tableKind('puzzles-solved', v.literal(true));
export const FAILED_PUZZLES = tableKind('puzzles-failed', v.literal(true));
