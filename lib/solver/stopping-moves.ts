import type { Engine, PositionQuery, Solution, SolveRequest } from '../engine/api.ts';
import { checkQuery } from '../engine/validate.ts';
import { winningPoints, wouldWin } from '../rules/five.ts';
import { isLegal, legalPoints } from '../rules/foul.ts';
import type { Point } from '../rules/point.ts';
import { afterMove, isFull, type Position } from '../rules/position.ts';
import type { Rule } from '../rules/rule.ts';
import { winsByFours } from './wins-by-fours.ts';

export interface StoppingMoves {
  /** The opponent's win by fours after a pass. The lists are empty unless it is a `win`. */
  readonly threat: Solution;
  /** Moves after which the opponent has no win by fours. */
  readonly stops: Point[];
  /** Fours that must be blocked, after which the threat still stands. */
  readonly delays: Point[];
  /** Moves that a limit or an abort left undecided. */
  readonly unknown: Point[];
}

export type Effect = 'stops' | 'delays' | 'unknown' | 'loses';

export interface Threatened {
  readonly position: Position;
  readonly rule: Rule;
  /** How the opponent would win after a pass. */
  readonly line: readonly Point[];
  /** Asks whether the opponent, who is to move there, still has a win of that kind. */
  readonly solve: (attacked: Position) => Promise<Solution['result']>;
}

/** What a legal move does about a threat. Each answer but `unknown` is proven. */
export async function effectOf(
  { position, rule, line, solve }: Threatened,
  point: Point,
): Promise<Effect> {
  async function judge(attacked: Position, ifWon: Effect): Promise<Effect> {
    if (isFull(attacked)) return 'stops';
    if (winsByFours(attacked, rule, line)) return ifWon;
    return ({ win: ifWon, none: 'stops', unknown: 'unknown' } as const)[await solve(attacked)];
  }

  if (wouldWin(position, rule, point, position.toMove)) return 'stops';
  const after = afterMove(position, point);
  const effect = await judge(after, 'loses');
  const fives = winningPoints(after, rule, position.toMove);
  if (effect !== 'stops' || fives.length !== 1 || !isLegal(after, rule, fives[0])) return effect;
  return judge(afterMove(afterMove(after, fives[0]), 'pass'), 'delays');
}

/** Tries every legal move against the opponent's VCF. The limits apply to each move. */
export async function findStoppingMoves(
  engine: Pick<Engine, 'solve'>,
  query: PositionQuery & Pick<SolveRequest, 'limits'>,
  controls: { readonly signal?: AbortSignal } = {},
): Promise<StoppingMoves> {
  const { rule, limits } = query;
  const position = checkQuery(query);
  const byFours = (attacked: Position, shorten: boolean): Promise<Solution> =>
    engine.solve({ position: attacked, rule, mode: 'vcf', limits, shorten }, controls);
  const threat = await byFours(afterMove(position, 'pass'), true);
  const solve: Threatened['solve'] = async (attacked) =>
    controls.signal?.aborted ? 'unknown' : (await byFours(attacked, false)).result;

  const found: StoppingMoves = { threat, stops: [], delays: [], unknown: [] };
  if (threat.result !== 'win') return found;
  for (const point of legalPoints(position, rule)) {
    const effect = await effectOf({ position, rule, line: threat.line, solve }, point);
    if (effect !== 'loses') found[effect].push(point);
  }
  return found;
}
