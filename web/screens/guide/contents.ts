import { ATTACKS } from './chapters/attacks.ts';
import { FOULS } from './chapters/fouls.ts';
import { OPENING_RULE_LESSONS } from './chapters/opening-rules.ts';
import { WIN_RULES } from './chapters/rules.ts';
import { SHAPES } from './chapters/shapes.ts';
import type { Lesson } from './lesson.ts';

/** In reading order, each under its address after `#/guide/`. The openings are a gallery. */
export const CHAPTERS = [
  { id: 'rules', lessons: WIN_RULES },
  { id: 'shapes', lessons: SHAPES },
  { id: 'attacks', lessons: ATTACKS },
  { id: 'fouls', lessons: FOULS },
  { id: 'opening-rules', lessons: OPENING_RULE_LESSONS },
  { id: 'openings', lessons: [] },
] as const satisfies readonly { id: string; lessons: readonly Lesson[] }[];
