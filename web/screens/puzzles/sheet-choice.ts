import { bestFirst } from '../../../lib/base/best-first.ts';
import { chance } from '../../../lib/players/chance.ts';
import type { Puzzle } from '../../../lib/puzzles/puzzle.ts';
import { isTheme, type Theme } from '../../../lib/puzzles/themes.ts';
import type { Rule } from '../../../lib/rules/rule.ts';
import { ownPuzzle, ownPuzzleIds } from '../../model/puzzles/own-puzzles.ts';
import { describeGoal } from '../../parts/puzzles/describe-attempt.ts';
import type { Problem } from '../../parts/sheet/problem.ts';
import type { Dependencies } from './serve.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export const MOST_ON_SHEET = 120;

/** From the first rating to just below the second. */
const RATINGS = { easy: [-Infinity, 900], medium: [900, 1400], hard: [1400, Infinity] };

/** Each puzzle is drawn from this many, so that next week's sheet is not the same. */
const CHOICE = 10;

export interface SheetWish {
  readonly kind: Theme | 'any' | 'own';
  readonly rule: Rule;
  readonly level: (typeof LEVELS)[number];
}

type Uses = Pick<Dependencies, 'store' | 'set'>;

/** Those that exist, each once. It rejects if the puzzles cannot be fetched. */
export async function findPuzzles({ store, set }: Uses, ids: readonly string[]): Promise<Puzzle[]> {
  const found = [...new Set(ids)]
    .slice(0, MOST_ON_SHEET)
    .map(async (id) => (id.startsWith('own-') ? ownPuzzle(store, id) : set.find(id)));
  return (await Promise.all(found)).filter((puzzle) => puzzle !== undefined);
}

/** Up to this many that are not yet `chosen`. Shipped ones are drawn by the seed, and put easiest first. */
export async function choosePuzzles(
  uses: Uses,
  { kind, rule, level }: SheetWish,
  { chosen, count, seed }: { chosen: readonly Puzzle[]; count: number; seed: number },
): Promise<Puzzle[]> {
  const isNew = (id: string): boolean => chosen.every((puzzle) => puzzle.id !== id);
  if (kind === 'own')
    return findPuzzles(uses, ownPuzzleIds(uses.store).filter(isNew).slice(0, count));
  const [least, limit] = RATINGS[level];
  const suitable = await uses.set.matching(
    ({ rating = NaN, ...puzzle }) =>
      puzzle.rule === rule &&
      rating >= least &&
      rating < limit &&
      (!isTheme(kind) || puzzle.themes.includes(kind)) &&
      isNew(puzzle.id),
    CHOICE * count,
  );
  const drawn = bestFirst(suitable, ({ id }) => chance(seed, id)).slice(0, count);
  return bestFirst(drawn, ({ rating = 0 }) => -rating);
}

export function problemOfPuzzle(puzzle: Puzzle): Problem {
  const { position, rule, goal, title, answers, error } = puzzle;
  const better = goal === 'improve' && error && error.best !== 'pass' ? [error.best] : undefined;
  return {
    position,
    rule,
    title: title || describeGoal(puzzle),
    answers: better ? { right: better, line: better } : answers,
    goal: goal === 'win' ? goal : undefined,
  };
}
