import { bestFirst } from '../../lib/base/best-first.ts';
import type { Engine, Solution, SolveMode } from '../../lib/engine/api.ts';
import { JUDGE_LIMITS, judgeAttempt } from '../../lib/puzzles/judge.ts';
import type { Grade, Puzzle, PuzzleKind } from '../../lib/puzzles/puzzle.ts';
import { attackAt } from '../../lib/rules/attacks.ts';
import { winningPoints } from '../../lib/rules/five.ts';
import { legalPoints } from '../../lib/rules/foul.ts';
import { distanceBetween, type Point } from '../../lib/rules/point.ts';
import { afterMove, emptyPoints, opponentOf, type Position } from '../../lib/rules/position.ts';
import type { Rule } from '../../lib/rules/rule.ts';
import { endingOf } from '../../lib/solver/ending.ts';
import { findStoppingMoves } from '../../lib/solver/stopping-moves.ts';

const PROOF_NODES = JUDGE_LIMITS.nodes / 10;
const MOST_STOPS = 4;

/**
 * The longest line, in plies, of each grade but the last. For a defence it is the longest win that
 * a wrong move allows.
 */
const GRADE_LENGTHS: Record<PuzzleKind, readonly number[]> = {
  vcf: [5, 7, 11, 15],
  foul: [1, 3, 5, 7],
  vct: [5, 7, 11, 15],
  defence: [5, 7, 11, 15],
};

interface Found {
  readonly kind: PuzzleKind;
  readonly grade: Grade;
}

function graded(kind: PuzzleKind, length: number): Found {
  const grade = GRADE_LENGTHS[kind].findIndex((most) => length <= most) + 1 || 5;
  return { kind, grade: grade as Grade };
}

/** In a position so good that even a stone far from the rest keeps the win, there is nothing to find. */
export async function needsSolving(engine: Engine, puzzle: Omit<Puzzle, 'id'>): Promise<boolean> {
  const { position, rule, kind } = puzzle;
  if (kind === 'defence') return true;
  const room = (point: Point): number =>
    Math.min(...[...position.stones.keys()].map((stone) => distanceBetween(point, stone)));
  const [move] = bestFirst(legalPoints(position, rule), room);
  return (await judgeAttempt(engine, { ...puzzle, move })).outcome === 'refuted';
}

/** Looks for a puzzle in one position. */
export class PuzzleFinder {
  readonly #engine: Engine;
  readonly #rule: Rule;

  constructor(engine: Engine, rule: Rule) {
    this.#engine = engine;
    this.#rule = rule;
  }

  /** The kinds that take long to look for are skipped unless they are wanted. */
  async find(position: Position, wanted: readonly PuzzleKind[]): Promise<Found | undefined> {
    // Completing a five, or blocking one, is too easy for a puzzle.
    const sides = [position.toMove, opponentOf(position.toMove)];
    if (sides.some((side) => winningPoints(position, this.#rule, side).length > 0))
      return undefined;
    const fours = await this.#solve(position, 'vcf');
    if (fours.result === 'win') return this.#byFours(position, fours.line);
    const threats = wanted.includes('vct') ? await this.#solve(position, 'vct') : undefined;
    if (threats?.result === 'win') return graded('vct', threats.line.length);
    return wanted.includes('defence') ? this.#onlyDefence(position) : undefined;
  }

  #solve(position: Position, mode: SolveMode, nodes: number = PROOF_NODES): Promise<Solution> {
    return this.#engine.solve({ position, rule: this.#rule, mode, limits: { nodes } });
  }

  async #byFours(position: Position, line: readonly Point[]): Promise<Found | undefined> {
    if (endingOf(position, this.#rule, line) === 'five') {
      // Turning an unblocked three into an open four is too easy for a puzzle.
      return line.length > 3 ? graded('vcf', line.length) : undefined;
    }
    const withoutFouls = await this.#engine.solve({ position, rule: 'freestyle', mode: 'vcf' });
    return withoutFouls.result === 'none' ? graded('foul', line.length) : undefined;
  }

  /** Every move but one is proven to lose, and after that one it is proven that no VCT is left. */
  async #onlyDefence(position: Position): Promise<Found | undefined> {
    const [rule, limits] = [this.#rule, { nodes: PROOF_NODES }];
    if ((await this.#solve(afterMove(position, 'pass'), 'vcf')).result !== 'win') return undefined;
    // If the defender can play a four, that move only delays, and is neither right nor wrong.
    const makesFour = (point: Point): boolean =>
      /four/.test(attackAt(position, rule, point, position.toMove) ?? '');
    if (emptyPoints(position).some(makesFour)) return undefined;

    const query = { position, rule, limits };
    const { threat, stops, unknown } = await findStoppingMoves(this.#engine, query);
    if (stops.length > MOST_STOPS || unknown.length > 0) return undefined;
    const holding: Position[] = [];
    let longest = threat.line.length;
    for (const after of stops.map((stop) => afterMove(position, stop))) {
      const { result, line } = await this.#solve(after, 'vct');
      if (result !== 'win' && holding.push(after) > 1) return undefined;
      longest = Math.max(longest, line.length);
    }
    const answer = holding[0] && (await this.#solve(holding[0], 'vct', JUDGE_LIMITS.nodes / 2));
    return answer?.result === 'none' ? graded('defence', longest) : undefined;
  }
}
