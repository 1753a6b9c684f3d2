import { NEWCOMER, ratingAfter, scoreFromElo } from '../../../lib/players/person-rating.ts';
import type { Puzzle } from '../../../lib/puzzles/puzzle.ts';
import { isTheme, type Theme } from '../../../lib/puzzles/themes.ts';
import type { ValueKind } from '../../base/storage/kind.ts';
import type { Store } from '../../base/storage/store.svelte.ts';
import { OWN_PUZZLES } from './own-puzzles.ts';
import { dayOf, FAILED_PUZZLES, joinResults, PUZZLE_RESULTS, SOLVED_PUZZLES } from './results.ts';
import type { PuzzleResult } from './results.ts';

/** Long enough to forget the answer. Until then, solving a failed puzzle counts for nothing. */
export const DAYS_UNTIL_RETURN = 3;

/** Fewer tries than this say little about a rating or a theme. */
const TRIES_TO_JUDGE = 5;

/** `failed` is waiting to come back, and `due` has waited long enough. */
export type PuzzleStatus = 'new' | 'solved' | 'failed' | 'due';

export interface CountedResult extends PuzzleResult {
  /** Whether the puzzle had been failed before. */
  readonly isReturn: boolean;
  /** For the first try at a rated puzzle: the person's rating after it, and how far it moved. */
  readonly rated?: { readonly rating: number; readonly change: number };
}

export interface ThemeRecord {
  readonly theme: Theme;
  readonly tried: number;
  readonly solved: number;
  /** How many of them a person of this rating would be expected to solve. */
  readonly expected: number;
}

/** What the stored results come to on a given day. */
export class PuzzleProgress {
  readonly today: number;
  /** The tries that counted, oldest first. */
  readonly results: CountedResult[] = [];
  #person = NEWCOMER;
  readonly #solved: Set<string>;
  readonly #dueOn: Map<string, number>;
  readonly #themes = new Map<Theme, ThemeRecord>();

  constructor(
    results: readonly PuzzleResult[],
    today: number,
    undated: { solved: string[]; failed: string[] } = { solved: [], failed: [] },
  ) {
    this.today = today;
    this.#solved = new Set(undated.solved);
    const unsolved = undated.failed.filter((id) => !this.#solved.has(id));
    this.#dueOn = new Map(unsolved.map((id) => [id, -Infinity]));
    for (const result of results) this.#add(result);
  }

  get rating(): number {
    return this.#person.rating;
  }

  /** With a question mark while it rests on few puzzles. */
  get ratingText(): string {
    return `${this.rating}${this.ratedCount < TRIES_TO_JUDGE ? '?' : ''}`;
  }

  /** How many puzzles the rating rests on. With none, it is only a starting value. */
  get ratedCount(): number {
    return this.#person.games;
  }

  get solvedCount(): number {
    return this.#solved.size;
  }

  /** The rating after each rated puzzle. */
  get history(): { at: number; rating: number }[] {
    return this.results.flatMap(({ at, rated }) => (rated ? [{ at, rating: rated.rating }] : []));
  }

  /** The failed puzzles that have waited long enough, the longest first. */
  get due(): string[] {
    return [...this.#dueOn.keys()].filter((id) => this.statusOf(id) === 'due');
  }

  /** Days in a row with a puzzle solved. Today's may be still to come. */
  get streak(): number {
    const days = new Set(this.results.filter(({ solved }) => solved).map(({ day }) => day));
    const last = days.has(this.today) ? this.today : this.today - 1;
    let length = 0;
    while (days.has(last - length)) length++;
    return length;
  }

  /** Each theme that has had a rated try. */
  get themes(): ThemeRecord[] {
    return [...this.#themes.values()];
  }

  /** The themes in which the person does worse than their rating, the worst first. */
  get weakThemes(): ThemeRecord[] {
    const shortfall = ({ expected, solved, tried }: ThemeRecord): number =>
      (expected - solved) / tried;
    return this.themes
      .filter((record) => record.tried >= TRIES_TO_JUDGE && shortfall(record) > 0)
      .sort((a, b) => shortfall(b) - shortfall(a));
  }

  statusOf(id: string, day: number = this.today): PuzzleStatus {
    if (this.#solved.has(id)) return 'solved';
    const dueOn = this.#dueOn.get(id);
    return dueOn === undefined ? 'new' : dueOn <= day ? 'due' : 'failed';
  }

  #add(result: PuzzleResult): void {
    const { puzzle, day, solved, rating } = result;
    const status = this.statusOf(puzzle, day);
    // Two tabs or two browsers may each have stored a try that the other knew nothing of.
    if (status === 'solved' || status === 'failed') return;
    this.#dueOn.delete(puzzle);
    if (solved) this.#solved.add(puzzle);
    else this.#dueOn.set(puzzle, day + DAYS_UNTIL_RETURN);
    const isReturn = status === 'due';
    const rated = isReturn || rating === undefined ? undefined : this.#rate(result, rating);
    this.results.push({ ...result, isReturn, rated });
  }

  #rate({ solved, themes }: PuzzleResult, puzzleRating: number): CountedResult['rated'] {
    const [before, points] = [this.#person.rating, Number(solved)];
    for (const theme of themes.filter(isTheme)) {
      const record = this.#themes.get(theme) ?? { tried: 0, solved: 0, expected: 0 };
      this.#themes.set(theme, {
        theme,
        tried: record.tried + 1,
        solved: record.solved + points,
        expected: record.expected + scoreFromElo(before - puzzleRating),
      });
    }
    this.#person = ratingAfter(this.#person, puzzleRating, points);
    return { rating: this.#person.rating, change: this.#person.rating - before };
  }
}

export async function loadPuzzleProgress(store: Store): Promise<void> {
  const kinds: ValueKind<unknown>[] = [PUZZLE_RESULTS, SOLVED_PUZZLES, FAILED_PUZZLES, OWN_PUZZLES];
  await Promise.all(kinds.map((kind) => store.value(kind).load()));
}

/** It is reactive, and empty until `loadPuzzleProgress` is done. */
export function puzzleProgress(store: Store, now: number): PuzzleProgress {
  return new PuzzleProgress(store.value(PUZZLE_RESULTS).current, dayOf(now), {
    solved: Object.keys(store.value(SOLVED_PUZZLES).current),
    failed: Object.keys(store.value(FAILED_PUZZLES).current),
  });
}

/** Stores a try, unless the puzzle is solved already or was failed too lately to count again. */
export async function noteResult(
  store: Store,
  { id, rating, themes }: Puzzle,
  solved: boolean,
  at: number,
): Promise<void> {
  const status = puzzleProgress(store, at).statusOf(id);
  if (status === 'solved' || status === 'failed') return;
  const rated = rating === undefined ? {} : { rating };
  const result = { puzzle: id, at, day: dayOf(at), solved, themes: [...themes], ...rated };
  await store.value(PUZZLE_RESULTS).update((kept) => joinResults(kept, [result]));
}
