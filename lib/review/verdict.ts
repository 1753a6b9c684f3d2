import type { Colour, Move } from '../rules/position.ts';
import { STILL_WINNING, type Assessment } from './assess.ts';

export type Verdict = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder' | 'missed-win';

export interface JudgedMove {
  readonly point: Move;
  readonly colour: Colour;
  readonly best: Move;
  /** The mover's expected result after this move, and after the best one. */
  readonly winRate: number;
  readonly bestWinRate: number;
  readonly verdict: Verdict;
}

/** The least fall in the win rate that earns each verdict. */
const FALLS: readonly (readonly [Verdict, number])[] = [
  ['blunder', 0.3],
  ['mistake', 0.18],
  ['inaccuracy', 0.08],
];
/** A player who never again rises above this has lost for good. */
const LOST = 0.25;
/** Walking into a proven loss counts for this much more than the fall in the win rate. */
const PROOF_WEIGHT = 0.15;

export function verdictOf(
  played: Move,
  { winRate, best, playedWinRate, missed }: Assessment,
): Verdict {
  if (best === played) return 'best';
  if (missed || (winRate === 1 && playedWinRate < STILL_WINNING)) return 'missed-win';
  const fall = winRate - playedWinRate;
  const verdict = FALLS.find(([, least]) => fall >= least)?.[0] ?? 'good';
  const losesByForce = playedWinRate === 0 && winRate > 1 - STILL_WINNING;
  return losesByForce && verdict !== 'blunder' ? 'mistake' : verdict;
}

/**
 * The number, from 1, of the move that lost the game: of the loser's moves since they last had
 * chances, the one that threw away most. Null if the game was not lost on the board.
 */
export function decisiveMove(moves: readonly JudgedMove[], loser: Colour): number | null {
  const losersRate = ({ colour, winRate }: JudgedMove): number =>
    colour === loser ? winRate : 1 - winRate;
  const lastHope = moves.findLastIndex((move) => losersRate(move) > LOST);
  let decisive = { number: 0, cost: 0 };
  for (const [index, { colour, winRate, bestWinRate }] of moves.entries()) {
    if (index <= lastHope || colour !== loser) continue;
    // A proof counts only if the winner never let the win slip afterwards.
    const isProven = moves.slice(index).every((move) => losersRate(move) < 1 - STILL_WINNING);
    const proof = winRate === 0 && bestWinRate > 0 && isProven ? PROOF_WEIGHT : 0;
    const cost = bestWinRate - winRate + proof;
    if (cost > decisive.cost) decisive = { number: index + 1, cost };
  }
  return decisive.number || null;
}
