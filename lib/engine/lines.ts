import type { Point } from '../rules/point.ts';
import type { Line, MovePrior, SearchReport } from './api.ts';
import { type CoreExports, pointOfCell } from './core.ts';

type Lines = SearchReport['lines'];

/** These match assembly/search/score.ts and assembly/evaluation/units.ts. */
const WIN = 30_000;
const LEAST_WIN = WIN - 1000;
export const SCORE_PER_LOGIT = 200;
const SURPRISE_PER_BIT = 32;

/** More than any two scores differ by. */
export const ANY_MARGIN = 3 * WIN;

export function isProven(score: number): boolean {
  return Math.abs(score) >= LEAST_WIN;
}

/** More than any game's length, for a score that is no proof. */
export function pliesToEnd(score: number): number {
  return WIN - Math.abs(score);
}

/** The evaluation is fitted to the results of games, so this is its own scale. */
export function winRateOf(score: number): number {
  if (isProven(score)) return score > 0 ? 1 : 0;
  return 1 / (1 + Math.exp(-score / SCORE_PER_LOGIT));
}

/** A score as a win rate and, where it is a proof, the plies to the end. */
export function resultOfScore(score: number): Pick<Line, 'winRate' | 'winIn'> {
  const winRate = winRateOf(score);
  return isProven(score) ? { winRate, winIn: Math.sign(score) * pliesToEnd(score) } : { winRate };
}

function readLine(exports: CoreExports, rank: number): Line {
  const moves = Array.from({ length: exports.rootLineLength(rank) }, (_, index) =>
    pointOfCell(exports.rootLineCell(rank, index)),
  );
  const score = exports.rootScore(rank);
  return { moves, score, ...resultOfScore(score) };
}

export function readLines(exports: CoreExports, wanted: number): Lines {
  const others = Math.min(wanted, exports.countRootMoves()) - 1;
  const lines: [Line, ...Line[]] = [
    readLine(exports, 0),
    ...Array.from({ length: others }, (_, index) => readLine(exports, index + 1)),
  ];
  // Only a search that was cut off in its first depth leaves them out of order.
  return lines.sort((a, b) => b.score - a.score);
}

export function readSolutionLine(exports: CoreExports): Point[] {
  return Array.from({ length: exports.solutionLength() }, (_, index) =>
    pointOfCell(exports.solutionCell(index)),
  );
}

/** The proof search's win by threats, if it has one. */
export function readProvenLine(exports: CoreExports): Line | undefined {
  const winIn = exports.solutionPlies();
  if (winIn === 0) return undefined;
  return { moves: readSolutionLine(exports), score: WIN - winIn, winRate: 1, winIn };
}

/** Puts a proven win first, unless the lines hold one as quick. */
export function withProvenLine(lines: Lines, proven: Line | undefined): Lines {
  if (!proven || proven.score <= lines[0].score) return lines;
  const others = lines.filter(({ moves }) => moves[0] !== proven.moves[0]);
  return [proven, ...others.slice(0, lines.length - 1)];
}

export function readPriors(exports: CoreExports): MovePrior[] {
  const weights = Array.from(
    { length: exports.countRootMoves() },
    (_, rank) => 2 ** (-exports.rootSurprise(rank) / SURPRISE_PER_BIT),
  );
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight, rank) => ({
    move: pointOfCell(exports.rootLineCell(rank, 0)),
    probability: weight / total,
  }));
}
