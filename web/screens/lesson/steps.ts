import { questionOf, type RecordedTry } from '../../../lib/lessons/question.ts';
import type { GameTree } from '../../../lib/records/tree.ts';
import { noteMarks } from '../../parts/board/note-marks.ts';
import { lastMark } from '../../parts/board/position-marks.ts';
import type { Step } from '../../parts/lesson/step.ts';
import type { Mark } from '../../ui/board/marks.ts';

/** What the coach drew after each try, and after each reply that leads on. */
function marksAlong(tries: readonly RecordedTry[], before: string = ''): [string, Mark[]][] {
  return tries.flatMap(({ move, nodes: [tried, reply], next = [] }): [string, Mark[]][] => {
    const own: [string, Mark[]] = [before + move, noteMarks(tried)];
    if (next.length === 0) return [own];
    const replied = `${before}${move}${reply.move}`;
    return [own, [replied, noteMarks(reply)], ...marksAlong(next, replied)];
  });
}

/** A chapter as a step. It has no goal, so the engine is never asked. */
export function stepOf(game: GameTree): Step {
  const { path, ...exercise } = questionOf(game);
  const start = path[path.length - 1];
  return {
    ...exercise,
    task: start.notes?.comment ?? '',
    marks: [...noteMarks(start), ...lastMark(start.move)],
    marksAfter: Object.fromEntries(marksAlong(exercise.tries)),
    isFromCoach: true,
  };
}
