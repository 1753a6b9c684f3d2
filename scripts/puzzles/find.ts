import type { Engine, Solution, SolveMode } from '../../lib/engine/api.ts';
import { JUDGE_LIMITS } from '../../lib/puzzles/judge.ts';
import type { Grade, Puzzle, PuzzleKind } from '../../lib/puzzles/puzzle.ts';
import { attackAt } from '../../lib/rules/attacks.ts';
import { winningPoints } from '../../lib/rules/five.ts';
import type { Point } from '../../lib/rules/point.ts';
import { afterMove, emptyPoints, opponentOf, type Position } from '../../lib/rules/position.ts';
import type { Rule } from '../../lib/rules/rule.ts';
import { endingOf } from '../../lib/solver/replay.ts';
import { findStoppingMoves } from '../../lib/solver/stopping-moves.ts';

const PROOF_NODES = JUDGE_LIMITS.nodes / 10;
const MOST_STOPS = 3;

/** The longest line, in plies, of each grade but the last. Threats are harder to read than fours. */
const GRADE_LENGTHS: Record<PuzzleKind, readonly number[]> = {
  vcf: [5, 9, 13, 19],
  foul: [1, 3, 7, 11],
  vct: [5, 7, 11, 15],
  defence: [3, 5, 9, 13],
};

/** Looks for a puzzle in one position. */
export class Prospector {
  readonly #engine: Engine;
  readonly #rule: Rule;

  constructor(engine: Engine, rule: Rule) {
    this.#engine = engine;
    this.#rule = rule;
  }

  async find(
    position: Position,
    isWanted: (kind: PuzzleKind, grade: Grade) => boolean,
  ): Promise<Omit<Puzzle, 'id'> | undefined> {
    const rule = this.#rule;
    // Completing a five, or blocking one, is no puzzle.
    const sides = [position.toMove, opponentOf(position.toMove)];
    if (sides.some((colour) => winningPoints(position, rule, colour).length > 0)) return undefined;
    const found = await this.#classify(position);
    if (!found) return undefined;
    const { kind, line } = found;
    const grade = (GRADE_LENGTHS[kind].findIndex((most) => line.length <= most) + 1 || 5) as Grade;
    if (!isWanted(kind, grade)) return undefined;
    if (kind === 'defence' && !(await this.#hasOnlyDefence(position))) return undefined;
    return { kind, grade, rule, position };
  }

  #solve(position: Position, mode: SolveMode, nodes: number = PROOF_NODES): Promise<Solution> {
    return this.#engine.solve({ position, rule: this.#rule, mode, limits: { nodes } });
  }

  async #classify(
    position: Position,
  ): Promise<{ kind: PuzzleKind; line: readonly Point[] } | undefined> {
    const fours = await this.#solve(position, 'vcf');
    if (fours.result === 'win') {
      const { line } = fours;
      // Making an open four of a three that was left alone is no puzzle either.
      if (endingOf(position, this.#rule, line) === 'five')
        return line.length > 3 ? { kind: 'vcf', line } : undefined;
      const withoutFouls = await this.#engine.solve({ position, rule: 'freestyle', mode: 'vcf' });
      return withoutFouls.result === 'none' ? { kind: 'foul', line } : undefined;
    }
    const threats = await this.#solve(position, 'vct');
    if (threats.result === 'win') return { kind: 'vct', line: threats.line };
    const against = await this.#solve(afterMove(position, 'pass'), 'vcf');
    return against.result === 'win' ? { kind: 'defence', line: against.line } : undefined;
  }

  /** Every move but one is proven to lose, and after that one the solver proves that no win is left. */
  async #hasOnlyDefence(position: Position): Promise<boolean> {
    const rule = this.#rule;
    // A four of one's own would put off the question, and be neither right nor wrong.
    const makesFour = (point: Point): boolean =>
      /four/.test(attackAt(position, rule, point, position.toMove) ?? '');
    if (emptyPoints(position).some(makesFour)) return false;
    const limits = { nodes: PROOF_NODES };
    const { stops, unknown } = await findStoppingMoves(this.#engine, { position, rule, limits });
    if (stops.length > MOST_STOPS || unknown.length > 0) return false;
    const results: Solution['result'][] = [];
    for (const stop of stops)
      results.push((await this.#solve(afterMove(position, stop), 'vct')).result);
    return results.filter((result) => result !== 'win').join() === 'none';
  }
}
