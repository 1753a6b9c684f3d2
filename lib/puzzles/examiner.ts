import type { Line, Solution } from '../engine/api.ts';
import { afterMove, isFull, type Position } from '../rules/position.ts';
import type { Rule } from '../rules/rule.ts';
import { findBestDefence, type Defence } from '../solver/best-defence.ts';
import {
  RepeatableEngine,
  type Controls,
  type JudgingEngine,
} from '../solver/repeatable-engine.ts';

/** In nodes, so that a slow device judges alike. Most questions are answered long before. */
const EFFORTS = { usual: 150_000, long: 1_000_000 };
type Effort = keyof typeof EFFORTS;
const SHORTENING = { nodes: 40_000 };
const FIRST_PROOF = { limits: { nodes: EFFORTS.usual }, shorten: false };
const FIRST_IDEA_NODES = 30_000;

/** No win by threats is shorter than a four-three's. */
const SHORTEST_WIN_BY_THREATS = 5;

/** Puts the judge's questions to the engine. */
export class Examiner {
  readonly #engine: RepeatableEngine;
  readonly #rule: Rule;

  constructor(engine: JudgingEngine, rule: Rule, controls: Controls) {
    this.#engine = new RepeatableEngine(engine, controls);
    this.#rule = rule;
  }

  /** The playing search, which also sees wins that begin with a quiet move. */
  async bestLine(position: Position, effort: Effort = 'usual'): Promise<Line> {
    const limits = { nodes: EFFORTS[effort] };
    const request = { position, rule: this.#rule, limits, analyse: true };
    return (await this.#engine.search(request)).lines[0];
  }

  /** The shorter of the wins by fours and by threats. */
  async solve(
    position: Position,
    effort: Effort = 'usual',
  ): Promise<Pick<Solution, 'result' | 'line'>> {
    if (isFull(position)) return { result: 'none', line: [] };
    const limits = { nodes: EFFORTS[effort] };
    const request = { position, rule: this.#rule, limits, shorten: SHORTENING };
    const ask = (mode: 'vcf' | 'vct'): Promise<Solution> =>
      this.#engine.solve({ ...request, mode });
    const fours = await ask('vcf');
    if (fours.result !== 'win') return ask('vct');
    if (fours.line.length <= SHORTEST_WIN_BY_THREATS) return fours;
    const threats = await ask('vct');
    return threats.result === 'win' && threats.line.length < fours.line.length ? threats : fours;
  }

  /** Whether the other side would win by fours if the side to move passed. */
  async facesFours(position: Position): Promise<boolean> {
    const request = { position: afterMove(position, 'pass'), rule: this.#rule, ...FIRST_PROOF };
    return (await this.#engine.solve({ ...request, mode: 'vcf' })).result === 'win';
  }

  /** Has the solver try every defence. */
  async bestDefence(position: Position): Promise<Defence> {
    const query = { position, rule: this.#rule };
    // The playing search usually finds a defence that holds, and the others are then not needed.
    const { move } = await this.#engine.search({ ...query, limits: { nodes: FIRST_IDEA_NODES } });
    return findBestDefence(this.#engine, {
      ...query,
      mode: 'vct',
      likeliest: [move],
      ...FIRST_PROOF,
    });
  }
}
