import * as v from 'valibot';
import { GRADES, PUZZLE_KINDS, readPuzzleSet, type Puzzle } from '../../../lib/puzzles/puzzle.ts';
import { parsePosition } from '../../../lib/rules/notation.ts';
import { StoredValue } from '../../base/storage/stored-value.svelte.ts';
import { ownRecords } from '../../model/puzzles/own-puzzles.ts';
import table from './set.tsv?raw';

export const KIND_CHOICES = ['all', ...PUZZLE_KINDS, 'own'] as const;
export const RULE_CHOICES = ['all', 'freestyle', 'renju'] as const;
export const GRADE_CHOICES = ['all', ...GRADES] as const;

const filterSchema = v.object({
  kind: v.fallback(v.picklist(KIND_CHOICES), 'all'),
  rule: v.fallback(v.picklist(RULE_CHOICES), 'all'),
  grade: v.fallback(v.picklist(GRADE_CHOICES), 'all'),
});

type Filter = v.InferOutput<typeof filterSchema>;

const ids = v.record(v.string(), v.literal(true));

export const filter = new StoredValue<Filter>(
  'puzzle-filter',
  filterSchema,
  v.getFallbacks(filterSchema),
);
// Two sets that only grow, so that a backup can be joined to them without losing either's progress.
const solved = new StoredValue('puzzles-solved', ids, {});
const failed = new StoredValue('puzzles-failed', ids, {});

/** The easiest first. Ids are hashes, so within a grade the kinds are mixed. */
const SET = readPuzzleSet(table).sort(
  (a, b) => Number(a.grade) - Number(b.grade) || a.id.localeCompare(b.id, 'en'),
);

export async function loadCollection(): Promise<void> {
  await Promise.all([filter, solved, failed, ownRecords].map((value) => value.load()));
}

export function changeFilter(change: Partial<Filter>): void {
  void filter.update((chosen) => ({ ...chosen, ...change }));
}

function ownPuzzles(): Puzzle[] {
  return Object.entries(ownRecords.current).flatMap(([id, { position, size, rule, mode }]) => {
    const parsed = parsePosition(position, size);
    return parsed.ok ? [{ id, kind: mode, rule, position: parsed.value }] : [];
  });
}

export function findPuzzle(id: string): Puzzle | undefined {
  return [...SET, ...ownPuzzles()].find((puzzle) => puzzle.id === id);
}

export function chosenPuzzles(): Puzzle[] {
  const chosen = filter.current;
  if (chosen.kind === 'own') return ownPuzzles();
  const fields = ['kind', 'rule', 'grade'] as const;
  return SET.filter((puzzle) =>
    fields.every((field) => chosen[field] === 'all' || chosen[field] === puzzle[field]),
  );
}

export function statusOf({ id }: Puzzle): 'solved' | 'failed' | 'new' {
  if (solved.current[id]) return 'solved';
  return failed.current[id] ? 'failed' : 'new';
}

export function noteResult({ id }: Puzzle, isSolved: boolean): void {
  void (isSolved ? solved : failed).update((known) => ({ ...known, [id]: true }));
}

/** The next of the chosen puzzles that is not solved, going round after the last. */
export function nextPuzzle(after?: Puzzle): Puzzle | undefined {
  const puzzles = chosenPuzzles();
  const from = puzzles.findIndex(({ id }) => id === after?.id) + 1;
  const inTurn = [...puzzles.slice(from), ...puzzles.slice(0, from)];
  return inTurn.find((puzzle) => puzzle.id !== after?.id && statusOf(puzzle) !== 'solved');
}
