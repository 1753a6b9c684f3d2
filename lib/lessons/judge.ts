import type { Engine, Solution, SolveMode } from '../engine/api.ts';
import { forcedFoul, foulOf } from '../review/threats.ts';
import { attackAt } from '../rules/attacks.ts';
import { winningPoints, wouldWin } from '../rules/five.ts';
import { isLegal, legalPoints } from '../rules/foul.ts';
import type { Point } from '../rules/point.ts';
import { afterMove, isFull, type Position } from '../rules/position.ts';
import type { Rule } from '../rules/rule.ts';
import { threatsOf } from '../rules/threats.ts';
import { findBestDefence } from '../solver/best-defence.ts';
import type { Exercise, Goal } from './exercise.ts';

export type Solver = Pick<Engine, 'solve'>;

/** Each finding, and how it counts. A move that is set `aside` is taken back at no cost. */
export const OUTCOMES = {
  made: 'solved',
  unstoppable: 'solved',
  held: 'solved',
  'found-foul': 'solved',
  'as-written': 'solved',
  answered: 'continues',
  foul: 'wrong',
  'no-foul': 'wrong',
  loses: 'wrong',
  'other-shape': 'wrong',
  defended: 'wrong',
  'not-as-written': 'wrong',
  'wins-otherwise': 'aside',
  undecided: 'aside',
} as const;

export interface Verdict {
  readonly finding: keyof typeof OUTCOMES;
  /** From the other side's reply on: its win, its defence, or the move that the exercise plays. */
  readonly line: readonly Point[];
}

/** In nodes, so that every device judges alike. A move that needs more is `undecided`. */
const EFFORT = { limits: { nodes: 300_000 }, shorten: { nodes: 3_000 } };

function verdict(finding: Verdict['finding'], line: readonly Point[] = []): Verdict {
  return { finding, line };
}

/** Only proofs decide a verdict, so the network cannot make one false. It may choose the line shown. */
export class Judge {
  readonly #solver: Solver;
  readonly #rule: Rule;

  constructor(solver: Solver, rule: Rule) {
    this.#solver = solver;
    this.#rule = rule;
  }

  /** Judges a move on an empty point. */
  async judge({ position, goal, tries }: Exercise, move: Point): Promise<Verdict> {
    const foul = foulOf(position, this.#rule, move);
    if (goal?.kind === 'find-foul') return verdict(foul ? 'found-foul' : 'no-foul');
    if (foul) return verdict('foul');
    if (wouldWin(position, this.#rule, move, position.toMove)) return verdict('made');
    if (goal?.kind === 'make') return this.#judgeShape(position, move, goal);
    if (goal?.kind === 'win') return this.#judgeAttack(position, move, goal);
    if (goal?.kind === 'hold') return this.#judgeDefence(position, move);

    const { isRight, line = [], next = [] } = tries.find((each) => each.move === move) ?? {};
    // An open four often has two forms, and an author calls only one the answer.
    if (!isRight && this.#isUnstoppable(position, move)) return verdict('unstoppable');
    if (!isRight) return verdict('not-as-written', line);
    const goesOn = line.length > 0 && next.some((each) => each.isRight);
    return goesOn ? verdict('answered', line.slice(0, 1)) : verdict('as-written', line);
  }

  /** A right move, and in an attack one that brings the end nearer. */
  async hint(exercise: Exercise): Promise<Point | undefined> {
    const { position, goal, tries } = exercise;
    const written = tries.find(({ isRight }) => isRight);
    if (written) return written.move;
    if (goal?.kind === 'win' && !goal.first)
      return (await this.#solve(position, goal.mode)).line[0];
    for (const move of legalPoints(position, this.#rule)) {
      const outcome = OUTCOMES[(await this.judge(exercise, move)).finding];
      if (outcome === 'solved' || outcome === 'continues') return move;
    }
    return undefined;
  }

  /** Whether, with no five to be had at once by either side, the move makes one certain. */
  #isUnstoppable(before: Position, move: Point): boolean {
    const [rule, position] = [this.#rule, afterMove(before, move)];
    const hasFive = (each: Position): boolean => winningPoints(each, rule, each.toMove).length > 0;
    if (hasFive(before) || hasFive(position)) return false;
    return winningPoints(position, rule, before.toMove).length > 1 || !!forcedFoul(position, rule);
  }

  async #solve(position: Position, mode: SolveMode): Promise<Pick<Solution, 'result' | 'line'>> {
    const rule = this.#rule;
    if (isFull(position)) return { result: 'none', line: [] };
    const fives = winningPoints(position, rule, position.toMove);
    if (fives.length > 0) return { result: 'win', line: fives.slice(0, 1) };
    return this.#solver.solve({ position, rule, mode, ...EFFORT });
  }

  /** The first lessons ask the solver nothing unless the other side has a threat to use. */
  async #judgeShape(
    before: Position,
    move: Point,
    goal: Goal & { kind: 'make' },
  ): Promise<Verdict> {
    const rule = this.#rule;
    const position = afterMove(before, move);
    if (threatsOf(position, rule, position.toMove).length > 0) {
      const counter = await this.#solve(position, 'vcf');
      if (counter.result === 'win') return verdict('loses', counter.line);
    }
    if (attackAt(before, rule, move, before.toMove) === goal.attack) return verdict('made');
    const block = threatsOf(position, rule, before.toMove).at(0)?.points[0];
    return verdict('other-shape', block && isLegal(position, rule, block) ? [block] : []);
  }

  async #judgeAttack(
    before: Position,
    move: Point,
    goal: Goal & { kind: 'win' },
  ): Promise<Verdict> {
    const rule = this.#rule;
    const position = afterMove(before, move);
    const counter = await this.#solve(position, goal.mode);
    if (counter.result === 'win') return verdict('loses', counter.line);

    const fives = winningPoints(position, rule, before.toMove);
    if (fives.length > 1 || forcedFoul(position, rule)) return verdict('unstoppable');
    // The points of the attack itself are the likeliest to hold, and the plainest to a learner.
    const { line: likeliest } = await this.#solve(afterMove(position, 'pass'), goal.mode);
    const request = { position, rule, mode: goal.mode, likeliest, ...EFFORT };
    const { move: reply, result } = await findBestDefence(this.#solver, request);
    if (result !== 'win') return verdict(result === 'none' ? 'defended' : 'undecided', [reply]);
    const isAsAsked = goal.first
      ? attackAt(before, rule, move, before.toMove) === goal.first
      : goal.mode === 'vct' || fives.length > 0;
    return isAsAsked ? verdict('answered', [reply]) : verdict('wins-otherwise');
  }

  async #judgeDefence(before: Position, move: Point): Promise<Verdict> {
    const rule = this.#rule;
    const position = afterMove(before, move);
    const attack = await this.#solve(position, 'vct');
    if (attack.result === 'win') return verdict('loses', attack.line);
    if (attack.result === 'unknown') return verdict('undecided');

    const fives = winningPoints(position, rule, before.toMove);
    if (fives.length > 1 || forcedFoul(position, rule)) return verdict('unstoppable');
    if (fives.length === 0) return verdict('held');

    // A four may only gain time. While the same kind of danger outlasts its block, play goes on.
    const byFours = await this.#solve(afterMove(before, 'pass'), 'vcf');
    const blocked = afterMove(afterMove(position, fives[0]), 'pass');
    const danger = await this.#solve(blocked, byFours.result === 'win' ? 'vcf' : 'vct');
    return verdict(danger.result === 'none' ? 'held' : 'answered', fives);
  }
}
