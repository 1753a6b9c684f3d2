import type { Timers } from '../../../lib/clock/timers.ts';
import type { Puzzle } from '../../../lib/puzzles/puzzle.ts';
import { isTheme, type Theme } from '../../../lib/puzzles/themes.ts';
import { addressOf, type Address } from '../../base/routes/routes.ts';
import type { Store } from '../../base/storage/store.svelte.ts';
import type { CatalogueClient } from '../../model/files/catalogue-client.ts';
import { ownPuzzle, ownPuzzleIds } from '../../model/puzzles/own-puzzles.ts';
import { loadPuzzleProgress, puzzleProgress } from '../../model/puzzles/progress.ts';
import type { PuzzleProgress } from '../../model/puzzles/progress.ts';
import type { PuzzleSet } from '../../model/puzzles/puzzle-set.ts';
import { chosenRule, PUZZLE_FILTER } from './chosen-rule.ts';
import { firstProblem, problemId, problemIn, readFile, type FileProblem } from './problems.ts';

export interface Dependencies {
  readonly store: Store;
  readonly timers: Timers;
  readonly set: PuzzleSet;
  readonly catalogue: Pick<CatalogueClient, 'read' | 'game'>;
}

/** A puzzle to show, and why it is this one. */
export interface Served {
  readonly puzzle: Puzzle | FileProblem;
  readonly as: 'next' | 'returned' | 'theme' | 'daily' | 'own' | 'file' | 'link';
  readonly theme?: Theme;
  /** Where the one after it is. Without an address, this one is asked again. */
  readonly next?: Address;
}

/** Why there is none. */
export type Lack = 'missing' | 'none-left' | 'no-own' | 'own-done' | 'no-problems';

/** Failed puzzles come back among new ones, with this many of those between them. */
const NEW_BETWEEN_RETURNED = 2;
const RENJU_THEMES: readonly Theme[] = ['fouls', 'traps'];

export async function loadStanding(store: Store): Promise<void> {
  await Promise.all([loadPuzzleProgress(store), store.value(PUZZLE_FILTER).load()]);
}

/** The person's own puzzles that would count if they were solved now. */
export function ownToSolve(store: Store, progress: PuzzleProgress): string[] {
  return ownPuzzleIds(store).filter((id) => ['new', 'due'].includes(progress.statusOf(id)));
}

async function find(uses: Dependencies, id: string): Promise<Served['puzzle'] | undefined> {
  if (id.startsWith('own-')) return ownPuzzle(uses.store, id);
  const [, fileId, number] = /^file\/([^/]+)\/(\d{1,7})$/.exec(id) ?? [];
  if (!fileId) return uses.set.find(id);
  const file = await readFile(uses, fileId);
  return file && problemIn(uses, file, Number(number));
}

/** One whose file has been deleted, or whose part is out of reach, is passed over. */
async function firstFound(uses: Dependencies, ids: string[]): Promise<Puzzle | undefined> {
  for (const id of ids) {
    try {
      const puzzle = await find(uses, id);
      if (puzzle) return puzzle;
    } catch {
      // The next would wait as long for the same connection.
      return undefined;
    }
  }
  return undefined;
}

async function serveNext(
  uses: Dependencies,
  progress: PuzzleProgress,
  passed: readonly string[],
): Promise<Served | Lack> {
  const due = progress.due.filter((id) => !passed.includes(id));
  const isTurnOfReturned = progress.results
    .slice(-NEW_BETWEEN_RETURNED)
    .every(({ isReturn }) => !isReturn);
  const fresh = (): Promise<Puzzle | undefined> =>
    uses.set.next(progress, { rule: chosenRule(uses.store) });
  const returned = isTurnOfReturned ? await firstFound(uses, due) : undefined;
  const puzzle = returned ?? (await fresh()) ?? (await firstFound(uses, due));
  if (!puzzle) return 'none-left';
  return { puzzle, as: progress.statusOf(puzzle.id) === 'due' ? 'returned' : 'next' };
}

/** A file's first unsolved problem, or the one with the given number. */
async function serveProblem(
  uses: Dependencies,
  progress: PuzzleProgress,
  [fileId = '', number]: string[],
): Promise<Served | Lack> {
  const file = await readFile(uses, fileId);
  if (!file) return 'missing';
  const numbers = Array.from({ length: file.games }, (_, index) => index + 1);
  const unsolved = numbers.filter((at) => progress.statusOf(problemId(file.id, at)) !== 'solved');
  const order = number ? numbers.filter((at) => at === Number(number)) : [...unsolved, ...numbers];
  if (order.length === 0) return 'missing';
  const puzzle = await firstProblem(uses, file, order);
  if (!puzzle) return 'no-problems';
  const following = await firstProblem(uses, file, numbers.slice(puzzle.number));
  const next = following ? addressOf('puzzles', following.id) : addressOf('file', file.id);
  return { puzzle, as: 'file', next };
}

/**
 * What the rest of an address asks for, other than the puzzles that the person has just `passed`.
 * It rejects if the puzzles cannot be fetched.
 */
export async function serve(
  uses: Dependencies,
  argument: string,
  passed: readonly string[] = [],
): Promise<Served | Lack> {
  const { store, timers, set } = uses;
  await loadStanding(store);
  const progress = puzzleProgress(store, timers.now());
  const [kind, ...rest] = argument.split('/');
  if (kind === '') return serveNext(uses, progress, passed);
  if (kind === 'file') return serveProblem(uses, progress, rest);
  if (kind === 'own') {
    const waiting = ownToSolve(store, progress);
    const puzzle = await firstFound(
      uses,
      waiting.filter((id) => !passed.includes(id)),
    );
    if (puzzle) return { puzzle, as: 'own' };
    if (waiting.some((id) => passed.includes(id))) return serveNext(uses, progress, passed);
    return ownPuzzleIds(store).length > 0 ? 'own-done' : 'no-own';
  }
  if (kind === 'theme') {
    const [theme] = rest;
    if (!isTheme(theme)) return 'missing';
    const rule = RENJU_THEMES.includes(theme) ? 'renju' : chosenRule(store);
    const puzzle = await set.next(progress, { rule, theme });
    return puzzle ? { puzzle, as: 'theme', theme } : 'none-left';
  }
  const isDaily = kind === 'daily';
  const puzzle = await (isDaily ? set.daily(progress.today, chosenRule(store)) : find(uses, kind));
  if (!puzzle) return 'missing';
  if (kind.startsWith('own-')) return { puzzle, as: 'own', next: addressOf('puzzles', 'own') };
  return { puzzle, as: isDaily ? 'daily' : 'link', next: addressOf('puzzles') };
}
