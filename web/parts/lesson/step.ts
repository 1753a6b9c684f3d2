import type { Exercise } from '../../../lib/lessons/exercise.ts';
import type { BoardLine, Mark } from '../../ui/board/marks.ts';

/** One step of a lesson, as plain data. All its text is shown as text. */
export interface Step extends Exercise {
  readonly task: string;
  /** Drawn until the first move. */
  readonly marks?: readonly Mark[];
  readonly lines?: readonly BoardLine[];
  /** A coach's step gives no hint and can be skipped. With no right move it is only to be read. */
  readonly isFromCoach?: boolean;
  /** Whether Black's forbidden points are crossed, whoever is to move. */
  readonly showsFouls?: boolean;
}
