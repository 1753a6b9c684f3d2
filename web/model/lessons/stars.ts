import * as v from 'valibot';
import type { Lesson } from '../../../lib/review/reason.ts';
import { valueKind } from '../../base/storage/kind.ts';
import type { Store } from '../../base/storage/store.svelte.ts';

/** The course in order, with each lesson's number of steps. Other screens need no more of it. */
export const STEP_COUNTS: Readonly<Record<Lesson, number>> = {
  five: 6,
  four: 6,
  'open-three': 6,
  'right-end': 6,
  'four-three': 6,
  'double-three': 6,
  'wins-by-fours': 6,
  'wins-by-threats': 6,
  'defending-with-a-four': 5,
  fouls: 6,
  traps: 6,
  'first-moves': 5,
};

export const LESSONS = Object.keys(STEP_COUNTS) as readonly Lesson[];

export const MOST_STARS = 3;

/** The most stars won in each finished step, under `LESSON/NUMBER`. Steps count from 1. */
export type Stars = Readonly<Record<string, number>>;

function bestOf(kept: Stars, added: Stars): Stars {
  const best = { ...kept };
  for (const [step, stars] of Object.entries(added)) best[step] = Math.max(stars, best[step] ?? 0);
  return best;
}

const starsSchema = v.record(v.string(), v.picklist([1, 2, 3]));

export const LESSON_STARS = valueKind<Stars>({
  name: 'lesson-stars',
  schema: starsSchema,
  initial: {},
  isWork: () => true,
  merge: bestOf,
});

/** What a step can still win after wrong moves or a hint. Solving it clears its entry. */
export const STARS_AT_STAKE = valueKind<Stars>({
  name: 'lesson-stars-at-stake',
  schema: starsSchema,
  initial: {},
  // A backup's slips may be from steps that have since been solved.
  merge: (kept) => kept,
});

export function stepName(lesson: Lesson, step: number): string {
  return `${lesson}/${step}`;
}

/** A step is named by `stepName`, or in a coach's lesson by `study/` and a hash of its chapter. */
export function noteSlip(store: Store, step: string, left: number): void {
  void store.value(STARS_AT_STAKE).update((kept) => ({ ...kept, [step]: left }));
}

/** A worse second try takes nothing away. */
export function noteSolved(store: Store, step: string, won: number): void {
  void store.value(LESSON_STARS).update((kept) => bestOf(kept, { [step]: won }));
  void store
    .value(STARS_AT_STAKE)
    .update((kept) => Object.fromEntries(Object.entries(kept).filter(([each]) => each !== step)));
}

export interface LessonProgress {
  /** The stars of each step in order, and 0 for one that is not finished. */
  readonly steps: readonly number[];
  readonly isDone: boolean;
  /** For the whole lesson: none until it is done, and three only if every step has three. */
  readonly stars: number;
}

export function progressIn(stars: Stars, lesson: Lesson): LessonProgress {
  const steps = Array.from(
    { length: STEP_COUNTS[lesson] },
    (_, index) => stars[stepName(lesson, index + 1)] ?? 0,
  );
  const isDone = !steps.includes(0);
  const total = steps.reduce((sum, won) => sum + won);
  return { steps, isDone, stars: isDone ? Math.floor(total / steps.length) : 0 };
}

/** The first lesson that is not done. Those that follow `after` come before any that were skipped. */
export function nextLesson(stars: Stars, after?: Lesson): Lesson | undefined {
  const later = after ? LESSONS.slice(LESSONS.indexOf(after)) : [];
  return [...later, ...LESSONS].find((lesson) => !progressIn(stars, lesson).isDone);
}
