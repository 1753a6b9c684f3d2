import { answerTo, commentsOn, questionOf } from '../../../lib/lessons/question.ts';
import type { Answers, Task } from '../../../lib/puzzles/puzzle.ts';
import { asksForWin } from '../../../lib/records/puzzle.ts';
import type { GameTree } from '../../../lib/records/tree.ts';
import { headingOf } from '../../model/files/describe.ts';
import type { Mark } from '../../ui/board/marks.ts';
import { noteMarks } from '../board/note-marks.ts';

/** One diagram of a sheet. All its text is printed as text. */
export interface Problem extends Pick<Task, 'position' | 'rule'> {
  readonly title?: string;
  readonly task?: string;
  readonly marks?: readonly Mark[];
  readonly answers?: Answers;
  /** What is printed after the answer. */
  readonly comment?: string;
  /** For a problem without answers: what the solver is to look for. */
  readonly goal?: Task['goal'];
}

export function problemOfChapter(game: GameTree): Problem {
  const { position, rule, start, tries } = questionOf(game);
  const right = tries.flatMap(({ move, isRight }) => (isRight ? move : []));
  const answer = answerTo({ tries });
  const line = answer.flatMap(({ move, line: after = [] }) => [move, ...after]);
  return {
    position,
    rule,
    title: game.info.title || headingOf(game.info),
    task: start.notes?.comment,
    marks: noteMarks(start),
    answers: right.length > 0 ? { right, line } : undefined,
    comment: commentsOn(answer.flatMap(({ nodes = [] }) => nodes)),
    goal: asksForWin(game.info) ? 'win' : undefined,
  };
}
