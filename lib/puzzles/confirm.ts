import { attackAt } from '../rules/attacks.ts';
import { legalPoints } from '../rules/foul.ts';
import type { Point } from '../rules/point.ts';
import { RepeatableEngine } from '../solver/repeatable-engine.ts';
import type { Controls, JudgingEngine } from '../solver/repeatable-engine.ts';
import { Examiner } from './examiner.ts';
import { findAnswers, judgeMove } from './judge.ts';
import type { Task } from './puzzle.ts';

export interface Confirmed {
  /** One for each first move that is proven to win. A line stops where a quiet move would follow. */
  readonly lines: readonly (readonly Point[])[];
  /** Whether so many win that the rest were not tried. */
  readonly hasMore: boolean;
  /** Moves that may win, for which the judge has no proof either way. */
  readonly undecided: readonly Point[];
}

const MOST_LINES = 6;
/** The search that looks among the quiet moves for another win. */
const LIMITS = { nodes: 500_000 };

/**
 * Whether the side to move wins by force, and by which first moves. `none` says that no win by
 * threats exists and no slower one was found. The game must not be over.
 */
export async function confirmProblem(
  engine: JudgingEngine,
  query: Pick<Task, 'position' | 'rule'>,
  controls: Controls = {},
): Promise<Confirmed | 'none' | 'unknown'> {
  const { position, rule } = query;
  const task = { ...query, goal: 'win' } as const;
  const answers = await findAnswers(engine, task, controls);
  if (!answers) {
    const { result } = await new Examiner(engine, rule, controls).solve(position, 'long');
    return result === 'none' ? 'none' : 'unknown';
  }

  const lines = [answers.line];
  const undecided: Point[] = [];
  const tried = [answers.line[0]];
  async function hear(move: Point, isProven: boolean = false): Promise<void> {
    tried.push(move);
    const known = isProven ? { right: [move], line: [move] } : undefined;
    const verdict = await judgeMove(engine, { ...task, answers: known }, move, controls);
    if (verdict.outcome === 'solved') lines.push([move]);
    else if (verdict.outcome === 'unsettled') undecided.push(move);
    else if (verdict.outcome === 'continues')
      lines.push(verdict.answers ? [move, verdict.reply, ...verdict.answers.line] : [move]);
  }

  // A search of all the moves hardly looks at an unlikely one, so each three and four is judged alone.
  const legal = legalPoints(position, rule);
  for (const move of legal.filter((each) => attackAt(position, rule, each, position.toMove))) {
    if (lines.length < MOST_LINES && !tried.includes(move)) await hear(move);
  }
  for (
    let found = 0;
    found < lines.length && lines.length < MOST_LINES && tried.length < legal.length;
  ) {
    found = lines.length;
    const request = { ...query, exclude: [...tried], limits: LIMITS, analyse: true };
    const [best] = (await new RepeatableEngine(engine, controls).search(request)).lines;
    await hear(best.moves[0], (best.winIn ?? 0) > 0);
  }
  return { lines, hasMore: lines.length === MOST_LINES && tried.length < legal.length, undecided };
}
