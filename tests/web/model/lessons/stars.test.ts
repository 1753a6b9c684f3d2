import { expect, test } from 'vitest';
import {
  LESSON_STARS,
  nextLesson,
  noteSolved,
  progressIn,
  STEP_COUNTS,
} from '../../../../web/model/lessons/stars.ts';
import { FakeBrowser } from '../../fakes.ts';

const finished = (lesson: 'five' | 'open-three', won: number) =>
  Object.fromEntries(
    Array.from({ length: STEP_COUNTS[lesson] }, (_, index) => [`${lesson}/${index + 1}`, won]),
  );

test('a step keeps its best result, from a second try or from a backup', () => {
  const { store } = new FakeBrowser().openTab();
  for (const won of [3, 1]) noteSolved(store, 'five/1', won);
  expect(store.value(LESSON_STARS).current).toEqual({ 'five/1': 3 });
  expect(
    LESSON_STARS.merge({ 'five/1': 3, 'five/2': 1 }, { 'five/1': 1, 'five/2': 2, 'four/1': 1 }),
  ).toEqual({ 'five/1': 3, 'five/2': 2, 'four/1': 1 });
});

test('a lesson has stars once it is done, and three only if every step has', () => {
  expect(progressIn({ 'five/2': 3 }, 'five')).toMatchObject({ isDone: false, stars: 0 });
  expect(progressIn(finished('five', 3), 'five').stars).toBe(3);
  expect(progressIn({ ...finished('five', 3), 'five/2': 2 }, 'five').stars).toBe(2);
});

test('the next lesson is the first that is not done, from the start or from a given one', () => {
  const stars = { ...finished('five', 1), ...finished('open-three', 1) };
  expect([nextLesson(stars), nextLesson(stars, 'open-three')]).toEqual(['four', 'right-end']);
});
