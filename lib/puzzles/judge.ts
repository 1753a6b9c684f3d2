import type { Line } from '../engine/api.ts';
import type { Reason } from '../review/reason.ts';
import { judgeRetry } from '../review/retry.ts';
import { makesFour } from '../review/threats.ts';
import type { Point } from '../rules/point.ts';
import { afterMove, isFull, type Position } from '../rules/position.ts';
import { endingOf } from '../solver/ending.ts';
import type { Controls, JudgingEngine } from '../solver/repeatable-engine.ts';
import { Examiner } from './examiner.ts';
import type { Answers, Task } from './puzzle.ts';

/** Each `line` starts with the other side's reply, and may be empty. */
export type Verdict =
  | { readonly outcome: 'solved'; readonly by: 'five' | 'forced-foul' | 'defence' | 'better-move' }
  /** The move is right. `answers` are for the position after the most stubborn reply. */
  | { readonly outcome: 'continues'; readonly reply: Point; readonly answers?: Answers }
  /** The move loses by force, lets the win slip, or is another error by the review's measure. */
  | {
      readonly outcome: 'wrong';
      readonly why: 'loses' | 'slips' | 'error';
      readonly line: readonly Point[];
      /** The review's, for an error. One that would give the answer away is left out. */
      readonly reason?: Reason;
    }
  /** Nothing was proven either way, so the move must not be held against the person. */
  | { readonly outcome: 'unsettled'; readonly line: readonly Point[] };

/** A move with a higher win rate than this may win in a way that is too long to prove. */
const PROMISING = 0.5;
/** A defence with a lower win rate than this may only put off the loss. */
const DOUBTFUL = 0.25;

const wins = ({ winIn = 0 }: Line): boolean => winIn > 0;
const loses = ({ winIn = 0 }: Line): boolean => winIn < 0;

function answersAlong(line: readonly Point[]): Answers | undefined {
  return line.length > 0 ? { right: [line[0]], line } : undefined;
}

/** Judges a legal move. One that follows the task's own solution needs no engine. */
export async function judgeMove(
  engine: JudgingEngine,
  task: Task,
  move: Point,
  controls: Controls = {},
): Promise<Verdict> {
  const { goal, rule, position, answers, error } = task;
  const ending = endingOf(position, rule, [move]);
  if (ending) return { outcome: 'solved', by: ending };
  if (goal === 'improve' && error) {
    const retry = { position, rule, error, move };
    const { isAccepted, reason } = await judgeRetry(engine, retry, controls);
    if (isAccepted) return { outcome: 'solved', by: 'better-move' };
    const harm = reason?.board === 'after' ? reason : undefined;
    return { outcome: 'wrong', why: 'error', line: harm?.line ?? [], reason: harm };
  }
  const examiner = new Examiner(engine, rule, controls);
  const isKnown = answers?.right.includes(move) ?? false;
  const isLastPoint = isFull(afterMove(position, move));
  if (goal !== 'win') {
    if (isKnown || isLastPoint) return { outcome: 'solved', by: 'defence' };
    return judgeDefence(examiner, task, move);
  }
  if (isLastPoint) return { outcome: 'wrong', why: 'slips', line: [] };
  const [first, reply, ...rest] = answers?.line ?? [];
  if (move === first && reply) return { outcome: 'continues', reply, answers: answersAlong(rest) };
  return judgeAttack(examiner, task, move, isKnown);
}

async function refutation(examiner: Examiner, after: Position, best: Line): Promise<Verdict> {
  const { line } = await examiner.solve(after);
  return { outcome: 'wrong', why: 'loses', line: line.length > 0 ? line : best.moves.slice(0, 1) };
}

/** Goes on from a move that is proven to win. `proof` is the reply, and whatever is known to follow. */
async function goOn(
  examiner: Examiner,
  after: Position,
  [reply, ...proof]: readonly Point[],
): Promise<Verdict> {
  const { line } = await examiner.solve(afterMove(after, reply));
  const known = line.length > 0 ? line : proof.slice(0, 1);
  return { outcome: 'continues', reply, answers: answersAlong(known) };
}

/**
 * Only a proof makes a move right. To be wrong it must be proven to lose, or proven to leave no win
 * by threats while nothing suggests a slower one.
 */
async function judgeAttack(
  examiner: Examiner,
  { position, answers }: Task,
  move: Point,
  isKnown: boolean,
): Promise<Verdict> {
  const after = afterMove(position, move);
  const best = await examiner.bestLine(after);
  if (loses(best)) return goOn(examiner, after, best.moves);
  let [reply] = best.moves;
  if (isKnown) return goOn(examiner, after, [reply]);
  if (wins(best)) return refutation(examiner, after, best);

  let { result } = await examiner.solve(afterMove(after, reply));
  const isPromising = result === 'win' || 1 - best.winRate > PROMISING;
  if (result === 'win') ({ move: reply, result } = await examiner.bestDefence(after));
  if (result === 'win') return goOn(examiner, after, [reply]);
  if (isPromising) {
    const deeper = await examiner.bestLine(after, 'long');
    if (loses(deeper)) return goOn(examiner, after, deeper.moves);
    if (wins(deeper)) return refutation(examiner, after, deeper);
    if (1 - deeper.winRate > PROMISING) return { outcome: 'unsettled', line: [reply] };
    [reply] = deeper.moves;
    ({ result } = await examiner.solve(afterMove(after, reply)));
  }
  return result === 'none' && answers?.others !== 'may-win'
    ? { outcome: 'wrong', why: 'slips', line: [reply] }
    : { outcome: 'unsettled', line: [reply] };
}

/** Only a proof makes a defence wrong. */
async function judgeDefence(examiner: Examiner, task: Task, move: Point): Promise<Verdict> {
  const { position, rule, answers } = task;
  const after = afterMove(position, move);
  const best = await examiner.bestLine(after);
  if (wins(best) || answers?.others === 'fail') return refutation(examiner, after, best);
  const { result, line } = await examiner.solve(after);
  if (result === 'win') return { outcome: 'wrong', why: 'loses', line };

  const [reply] = best.moves;
  if (1 - best.winRate < DOUBTFUL) return { outcome: 'unsettled', line: [reply] };
  const next = afterMove(after, reply);
  // A four only gains a move, and the threat may still have to be met.
  const isDelay = makesFour(position, rule, move) && !loses(best) && !isFull(next);
  if (isDelay && (await examiner.facesFours(next))) return { outcome: 'continues', reply };
  return { outcome: 'solved', by: 'defence' };
}

/**
 * A solution, for a hint or to show that a position makes a puzzle. The `suggested` move, such as
 * a file's own answer, is tried if nothing else is found, and counts only if the judge agrees.
 */
export async function findAnswers(
  engine: JudgingEngine,
  task: Task,
  { suggested, ...controls }: Controls & { readonly suggested?: Point } = {},
): Promise<Answers | undefined> {
  const { goal, rule, position, answers, error } = task;
  if (answers) return answers;
  if (goal === 'improve' && error) return answersAlong(error.best === 'pass' ? [] : [error.best]);
  const examiner = new Examiner(engine, rule, controls);
  const proof = goal === 'win' ? (await examiner.solve(position, 'long')).line : [];
  if (proof.length > 0) return answersAlong(proof);

  const best = await examiner.bestLine(position, goal === 'win' ? 'long' : 'usual');
  const proven = goal === 'win' && wins(best) ? answersAlong(best.moves.slice(0, 1)) : undefined;
  const move = proven || goal !== 'win' ? best.moves[0] : suggested;
  if (!move) return undefined;
  const verdict = await judgeMove(engine, { ...task, answers: proven }, move, controls);
  if (verdict.outcome === 'solved') return answersAlong([move]);
  if (verdict.outcome !== 'continues') return undefined;
  return answersAlong(verdict.answers ? [move, verdict.reply, ...verdict.answers.line] : [move]);
}
