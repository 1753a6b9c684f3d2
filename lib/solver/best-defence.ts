import type { Engine, Solution, SolveRequest } from '../engine/api.ts';
import { winningPoints } from '../rules/five.ts';
import { isLegal } from '../rules/foul.ts';
import type { Point } from '../rules/point.ts';
import { afterMove, emptyPoints, isFull, opponentOf, type Position } from '../rules/position.ts';
import { winsByFours } from './wins-by-fours.ts';

export interface Defence {
  readonly move: Point;
  /** The attacker's result after it. `win` means that every other defence loses too. */
  readonly result: Solution['result'];
}

/** The mode, the limits and the shortening are those of the attack that follows each defence. */
interface DefenceRequest extends SolveRequest {
  readonly position: Position;
  /** These are tried first, and are preferred to others that last as long. */
  readonly likeliest: readonly Point[];
}

/**
 * A move that holds against the other side's attack or, if all lose, the one that lasts longest.
 * The board must have an empty point.
 */
export async function findBestDefence(
  solver: Pick<Engine, 'solve'>,
  { position, likeliest, ...attack }: DefenceRequest,
): Promise<Defence> {
  const { rule } = attack;
  const defender = position.toMove;
  const [five] = winningPoints(position, rule, defender);
  if (five) return { move: five, result: 'none' };

  const passed = afterMove(position, 'pass');
  const threat = await solver.solve({ ...attack, position: passed, mode: 'vcf', shorten: false });
  const facesFour = winningPoints(position, rule, opponentOf(defender)).length > 0;
  const candidates = [...new Set([...likeliest, ...emptyPoints(position)])];

  let stubborn = { move: candidates[0], length: -1 };
  for (const move of candidates) {
    if (!isLegal(position, rule, move)) continue;
    const after = afterMove(position, move);
    if (isFull(after)) return { move, result: 'none' };
    // A move that leaves the threat as it was needs no proof, and counts as losing at once.
    let length = 1;
    if (!winsByFours(after, rule, threat.line)) {
      const { result, line } = await solver.solve({ ...attack, position: after });
      if (result !== 'win') return { move, result };
      length = line.length;
    }
    // A four that is thrown in only puts the end off, and teaches nothing.
    if (!facesFour && winningPoints(after, rule, defender).length > 0) length = 0;
    if (length > stubborn.length) stubborn = { move, length };
  }
  return { move: stubborn.move, result: 'win' };
}
