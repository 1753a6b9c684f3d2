import type { Kind } from '../base/storage/kind.ts';
import { FILES } from '../model/files/file-store.ts';
import { PLAYED_GAMES } from '../model/games/game-store.ts';
import { LAST_SETUP } from '../model/games/setup.ts';
import { ANALYSIS_PAGES } from '../model/kept-analysis/pages.ts';
import { LESSON_STARS, STARS_AT_STAKE } from '../model/lessons/stars.ts';
import { PROFILE } from '../model/online/profile.ts';
import { OUTCOMES } from '../model/players/outcomes.ts';
import { OWN_PUZZLES } from '../model/puzzles/own-puzzles.ts';
import { FAILED_PUZZLES, PUZZLE_RESULTS, SOLVED_PUZZLES } from '../model/puzzles/results.ts';
import { REVIEWS } from '../model/reviews/review-store.ts';
import { PREFERENCES } from '../parts/settings/preferences.ts';
import { ANALYSIS_SETTINGS } from '../screens/analyse/settings.ts';
import { PUZZLE_FILTER } from '../screens/puzzles/chosen-rule.ts';

/** Every kind of stored record. A restore reads this list to learn how each is merged. */
export const KINDS: readonly Kind<unknown>[] = [
  LESSON_STARS,
  STARS_AT_STAKE,
  REVIEWS,
  ANALYSIS_PAGES,
  ...[PLAYED_GAMES, FILES, OUTCOMES, LAST_SETUP, PREFERENCES, ANALYSIS_SETTINGS, PROFILE],
  ...[PUZZLE_RESULTS, OWN_PUZZLES, SOLVED_PUZZLES, FAILED_PUZZLES, PUZZLE_FILTER],
];
