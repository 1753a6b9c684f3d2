import type { Engine } from '../engine/api.ts';
import { winningPoints, wouldWin } from '../rules/five.ts';
import { isLegal, legalPoints } from '../rules/foul.ts';
import { linesThrough } from '../rules/line.ts';
import type { Point } from '../rules/point.ts';
import { afterMove, isFull, type Move, type Position } from '../rules/position.ts';
import type { Rule } from '../rules/rule.ts';

/** The moves after which the attacker, who has a four, can no longer make five at once. */
function blocks(position: Position, rule: Rule, fives: readonly Point[]): Point[] {
  // Only a stone on one of its lines can affect a five.
  return [...new Set(linesThrough(position.size, fives[0]).flat())].filter((block) => {
    if (position.stones.has(block)) return false;
    const after = afterMove(position, block);
    const stopsAll = fives.every(
      (five) => five === block || !wouldWin(after, rule, five, after.toMove),
    );
    return stopsAll && isLegal(position, rule, block);
  });
}

/** Whether the attacker's moves in this line are fours that win against every block. */
export function winsByFours(position: Position, rule: Rule, line: readonly Point[]): boolean {
  const attacker = position.toMove;
  if (winningPoints(position, rule, attacker).length > 0) return true;
  if (line.length === 0 || !isLegal(position, rule, line[0])) return false;
  const after = afterMove(position, line[0]);
  const fives = winningPoints(after, rule, attacker);
  if (fives.length === 0 || winningPoints(after, rule, after.toMove).length > 0) return false;
  return blocks(after, rule, fives).every((block) =>
    winsByFours(afterMove(after, block), rule, line.slice(2)),
  );
}

/**
 * Confirms a forced win slowly, by trying every defence under `lib/rules`. The solver only suggests
 * the attacker's moves, so a fault in it cannot make a false win pass.
 */
export class ProofChecker {
  /** The defences tried so far. */
  defences: number = 0;
  readonly #solver: Pick<Engine, 'solve'>;
  readonly #rule: Rule;
  readonly #won = new Set<string>();

  constructor(solver: Pick<Engine, 'solve'>, rule: Rule) {
    this.#solver = solver;
    this.#rule = rule;
  }

  /** Whether the side to move wins. */
  async confirmsWin(position: Position): Promise<boolean> {
    if (isFull(position)) return false;
    const { result, line } = await this.#solver.solve({ position, rule: this.#rule, mode: 'vct' });
    if (result !== 'win') return false;
    if (winsByFours(position, this.#rule, line)) return true;
    return (
      isLegal(position, this.#rule, line[0]) && this.confirmsLoss(afterMove(position, line[0]))
    );
  }

  /** Whether the side to move loses, whatever it plays. */
  async confirmsLoss(position: Position): Promise<boolean> {
    const rule = this.#rule;
    const key = `${[...position.stones].sort().join()} ${position.toMove}`;
    if (this.#won.has(key)) return true;
    if (isFull(position) || winningPoints(position, rule, position.toMove).length > 0) return false;

    const passed = afterMove(position, 'pass');
    const threat = await this.#solver.solve({ position: passed, rule, mode: 'vcf' });
    const defences: Move[] = ['pass', ...legalPoints(position, rule)];
    for (const defence of defences) {
      this.defences++;
      const after = afterMove(position, defence);
      if (!winsByFours(after, rule, threat.line) && !(await this.confirmsWin(after))) return false;
    }
    this.#won.add(key);
    return true;
  }
}
