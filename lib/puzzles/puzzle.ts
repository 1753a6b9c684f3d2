import type { Judgement } from '../review/judge-move.ts';
import type { Point } from '../rules/point.ts';
import type { Position } from '../rules/position.ts';
import type { Rule } from '../rules/rule.ts';
import type { Theme } from './themes.ts';

/**
 * To `win` by force; to `hold`, with a move that does not lose by force; to `parry` every win by
 * threats, though the game may be lost all the same; or to `improve` on a move from a game.
 */
export const GOALS = ['win', 'hold', 'parry', 'improve'] as const;
export type Goal = (typeof GOALS)[number];

/** What has been established about a position, so that the judge need not find it again. */
export interface Answers {
  /** Moves that reach the goal. */
  readonly right: readonly Point[];
  /** A solution, with the sides alternating. It starts with one of the right moves. */
  readonly line: readonly Point[];
  /** What is known of all the other moves, if they have been searched. */
  readonly others?: 'fail' | 'may-win';
}

/** All that the judge needs. Any position and goal will do. */
export interface Task {
  readonly goal: Goal;
  readonly rule: Rule;
  readonly position: Position;
  readonly answers?: Answers;
  /** For `improve`: the review's judgement of the move that was played. */
  readonly error?: Judgement;
}

export interface Puzzle extends Task {
  readonly id: string;
  readonly themes: readonly Theme[];
  /** On the scale of the levels' ratings. Only a puzzle with one moves the person's rating. */
  readonly rating?: number;
  /** The name that its maker gave it. */
  readonly title?: string;
  /** The move that led to the position, if it comes from a game. */
  readonly lastMove?: Point;
}
