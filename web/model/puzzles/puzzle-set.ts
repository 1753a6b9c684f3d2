import { bestFirst } from '../../../lib/base/best-first.ts';
import { chance } from '../../../lib/players/chance.ts';
import { PART_COUNT, partOf, readPart, type SetPuzzle } from '../../../lib/puzzles/set.ts';
import type { Theme } from '../../../lib/puzzles/themes.ts';
import type { Rule } from '../../../lib/rules/rule.ts';
import type { PuzzleProgress } from './progress.ts';

/** A little below the person's rating, so that they solve about three in five. */
const EASIER_BY = 70;
/** Any puzzle within this much of that rating will do. */
const SPREAD = 130;
/** A theme that the last few puzzles had is passed over, if there is a choice. */
const THEMES_TO_AVOID = 2;
const DAILY_RATINGS = { least: 900, most: 1600 };

export interface Wish {
  readonly rule: Rule;
  readonly theme?: Theme;
}

/** The shipped puzzles. Each part is fetched when first needed, and a failed fetch rejects. */
export class PuzzleSet {
  readonly #parts = new Map<number, Promise<SetPuzzle[]>>();
  readonly #fetchPart: (part: number) => Promise<string>;

  constructor(fetchPart: (part: number) => Promise<string>) {
    this.#fetchPart = fetchPart;
  }

  async find(id: string): Promise<SetPuzzle | undefined> {
    return (await this.#part(partOf(id))).find((puzzle) => puzzle.id === id);
  }

  /** The same for everyone who plays this rule. The parts take turns, and so do their puzzles. */
  async daily(day: number, rule: Rule): Promise<SetPuzzle | undefined> {
    const { least, most } = DAILY_RATINGS;
    const suitable = (await this.#part(day % PART_COUNT)).filter(
      ({ rating = 0, goal, ...puzzle }) =>
        puzzle.rule === rule && goal === 'win' && rating >= least && rating <= most,
    );
    return suitable.at(Math.floor(day / PART_COUNT) % suitable.length);
  }

  /** An untried puzzle that suits the person. Until they have a new result, it is the same one. */
  async next(progress: PuzzleProgress, { rule, theme }: Wish): Promise<SetPuzzle | undefined> {
    const target = progress.rating - EASIER_BY;
    const distance = ({ rating = Infinity }: SetPuzzle): number => Math.abs(rating - target);
    const untried: SetPuzzle[] = [];
    const isUntried = (puzzle: SetPuzzle): boolean =>
      puzzle.rule === rule &&
      puzzle.rating !== undefined &&
      (!theme || puzzle.themes.includes(theme)) &&
      progress.statusOf(puzzle.id) === 'new';
    const recent = progress.results.slice(-THEMES_TO_AVOID).map(({ themes }) => themes[0]);
    const isFresh = ({ themes }: SetPuzzle): boolean => !!theme || !recent.includes(themes[0]);
    const suits = (puzzle: SetPuzzle): boolean => distance(puzzle) <= SPREAD;

    for (let part = 0; part < PART_COUNT && !untried.some(suits); part++) {
      try {
        untried.push(...(await this.#part(part)).filter(isUntried));
      } catch (error) {
        // Without a connection, a puzzle that suits less well is better than none.
        if (untried.length === 0) throw error;
        break;
      }
    }
    const seed = progress.results.at(-1)?.at ?? 0;
    return bestFirst(untried, (puzzle) =>
      suits(puzzle) ? Number(isFresh(puzzle)) + chance(seed, puzzle.id) : -distance(puzzle),
    ).at(0);
  }

  /** All that match, from as many parts as it takes to have `enough`. */
  async matching(matches: (puzzle: SetPuzzle) => boolean, enough: number): Promise<SetPuzzle[]> {
    const found: SetPuzzle[] = [];
    for (let part = 0; part < PART_COUNT && found.length < enough; part++)
      found.push(...(await this.#part(part)).filter(matches));
    return found;
  }

  #part(part: number): Promise<SetPuzzle[]> {
    const loading = this.#parts.get(part) ?? this.#fetchPart(part).then(readPart);
    this.#parts.set(part, loading);
    loading.catch(() => this.#parts.delete(part));
    return loading;
  }
}
