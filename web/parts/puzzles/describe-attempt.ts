import type { Attempt } from '../../model/puzzles/attempt.svelte.ts';
import { explainReason } from '../../model/reviews/explain.ts';
import { t as rules } from '../../model/wording/messages.ts';
import { t as status } from '../../model/wording/status-messages.ts';
import { t } from './messages.ts';

interface Circumstances {
  /** Whether the task is to win by fours. */
  readonly byFours?: boolean;
  /** Whether the person has lately failed this puzzle, so that solving it now does not count. */
  readonly isSpoilt?: boolean;
  /** Whether the engine is still on its way. */
  readonly isLoading?: boolean;
}

/** What is asked, and for a puzzle from one's own game the move that was played there. */
export function describeGoal(task: Attempt['task'], byFours?: boolean): string {
  const played = task.error?.point;
  const goal = t.tasks[byFours ? 'fours' : task.goal];
  return played && played !== 'pass' ? t.played(played, goal) : goal;
}

function describeTask({ task, moves, lacksSolution }: Attempt, byFours?: boolean): string {
  if (lacksSolution) return t.noSolution;
  if (moves.length > 0) return t.keepGoing;
  return describeGoal(task, byFours);
}

/** A headline and a sentence on how the attempt stands. */
export function describeAttempt(
  attempt: Attempt,
  { byFours, isSpoilt, isLoading }: Circumstances = {},
): [string, string] {
  const { task, verdict, solution } = attempt;
  if (solution) return [t.solution, t.startsWith(solution[0])];
  if (attempt.isBusy) return [t.checking, isLoading ? status.loading : ''];
  if (!verdict)
    return [rules.toMove(rules.colour[task.position.toMove]), describeTask(attempt, byFours)];
  if (verdict.outcome === 'continues') return [t.right, t.replied(verdict.reply)];
  if (verdict.outcome === 'solved') {
    const counts = attempt.result === 'solved' && !isSpoilt;
    return [counts ? t.solved : t.finished, t.solvedBy[verdict.by]];
  }
  if (verdict.outcome === 'unsettled')
    return [t.unsettled, task.goal === 'win' ? t.mayWin : t.mayHold];
  if (verdict.reason) return [t.wrong, explainReason(verdict.reason)];
  const [reply] = verdict.line;
  if (!reply || verdict.why === 'error') return [t.wrong, t.better];
  return [t.wrong, t[verdict.why](reply)];
}
