import type { SolveMode } from '../engine/api.ts';
import type { TreeNode } from '../records/tree.ts';
import type { Attack } from '../rules/attacks.ts';
import type { Point } from '../rules/point.ts';
import { afterMove, type Position } from '../rules/position.ts';
import type { Rule } from '../rules/rule.ts';

/** What the pupil must do. The rules and the solver decide whether a move does it. */
export type Goal =
  /** Make this shape with one stone, without losing by it. */
  | { readonly kind: 'make'; readonly attack: 'five' | 'open-four' | 'four' | 'three' }
  /** Attack until five cannot be stopped. `first` is a fork to start with: fours then finish. */
  | { readonly kind: 'win'; readonly mode: SolveMode; readonly first?: Attack }
  /** Leave the other side no win by threats. */
  | { readonly kind: 'hold' }
  /** Point at a foul of Black's. */
  | { readonly kind: 'find-foul' };

/** A move that the author foresaw. */
export interface Try {
  readonly move: Point;
  readonly isRight: boolean;
  readonly comment?: string;
  /** What follows, from the other side's reply on. After a right move only the reply is played. */
  readonly line?: readonly Point[];
  /** The tries after that reply. Without them a right move ends the exercise. */
  readonly next?: readonly Try[];
  /** In a study: those of the move and of its line, which hold the author's comments and marks. */
  readonly nodes?: readonly TreeNode[];
}

/** One position to solve, as plain data. The pupil has the side to move. */
export interface Exercise {
  readonly rule: Rule;
  readonly position: Position;
  /** With a goal the tries only give comments and the first hint. Without one they decide. */
  readonly goal?: Goal;
  readonly tries: readonly Try[];
  /** The comment on a wrong move that is not among the tries. */
  readonly otherwise?: string;
}

/** What is left of an exercise after a right move and its reply. */
export function afterExchange(exercise: Exercise, move: Point, reply: Point): Exercise {
  const { position, goal, tries } = exercise;
  return {
    ...exercise,
    position: [move, reply].reduce(afterMove, position),
    goal: goal?.kind === 'win' && goal.first ? { kind: 'win', mode: 'vcf' } : goal,
    tries: tries.find((each) => each.move === move)?.next ?? [],
  };
}
