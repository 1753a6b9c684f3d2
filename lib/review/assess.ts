import type { Engine, SolveMode } from '../engine/api.ts';
import type { Point } from '../rules/point.ts';
import type { Move, Position } from '../rules/position.ts';
import type { Rule } from '../rules/rule.ts';

/** What is known of one position, for the side to move. Only a proof gives a rate of 0 or 1. */
export interface Assessment {
  /** With the best move. */
  readonly winRate: number;
  readonly best: Move;
  /** With the move that was played. */
  readonly playedWinRate: number;
  /** How the solver proved a win, if it did. */
  readonly proof?: SolveMode;
}

export interface Question {
  readonly position: Position;
  readonly rule: Rule;
  readonly played: Move;
  /** What the later positions showed of the played move. */
  readonly playedWinRate: number;
  readonly timeMs: number;
  readonly signal?: AbortSignal;
}

const SOLVER_SHARE = 0.25;
const UNPROVEN_MARGIN = 0.001;

export function unproven(winRate: number): number {
  return Math.min(1 - UNPROVEN_MARGIN, Math.max(UNPROVEN_MARGIN, winRate));
}

/** The solver's win, by fours if there is one. */
export async function proveWin(
  engine: Engine,
  { position, rule, timeMs, signal }: Pick<Question, 'position' | 'rule' | 'timeMs' | 'signal'>,
): Promise<{ mode: SolveMode; line: readonly Point[] } | undefined> {
  for (const mode of ['vcf', 'vct'] as const) {
    const solution = await engine.solve({ position, rule, mode, limits: { timeMs } }, { signal });
    if (solution.result === 'win') return { mode, line: solution.line };
  }
  return undefined;
}

/**
 * The game itself has explored the played move, further than a search from here could. So the
 * time goes on the other moves, and the position is worth the better of the two.
 */
export async function assess(engine: Engine, question: Question): Promise<Assessment> {
  const { position, rule, played, playedWinRate, timeMs, signal } = question;
  const asPlayed = { winRate: playedWinRate, best: played, playedWinRate };
  const hasChoice = position.stones.size < position.size ** 2 - 1 || played === 'pass';
  if (playedWinRate === 1 || !hasChoice) return asPlayed;

  const proof = await proveWin(engine, { ...question, timeMs: SOLVER_SHARE * timeMs });
  if (proof) {
    const [best] = proof.line;
    const playedRate = best === played ? 1 : playedWinRate;
    return { winRate: 1, best, playedWinRate: playedRate, proof: proof.mode };
  }

  const limits = { timeMs: (1 - SOLVER_SHARE) * timeMs };
  const exclude = played === 'pass' ? [] : [played];
  const request = { position, rule, limits, analyse: true };
  const { move, lines } = await engine.search({ ...request, exclude }, { signal });
  const winRate = lines[0].winIn === undefined ? unproven(lines[0].winRate) : lines[0].winRate;
  if (winRate > playedWinRate) return { winRate, best: move, playedWinRate };
  if (playedWinRate > 0) return asPlayed;
  // Where everything loses, the best move is the one that holds out longest.
  const whole = await engine.search(request, { signal });
  return whole.lines[0].score > lines[0].score ? asPlayed : { ...asPlayed, best: move };
}
