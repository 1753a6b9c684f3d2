import { bestFirst } from '../../../lib/base/best-first.ts';
import { fnv1a } from '../../../lib/base/hash.ts';
import type { Line } from '../../../lib/engine/api.ts';
import { worthOf } from '../../../lib/engine/worth.ts';
import type { Point } from '../../../lib/rules/point.ts';
import { REVIEW_MAKER } from '../reviews/maker.ts';

/** Tells this release's estimates from those that other weights or another search made. */
export const THIS_ENGINE = fnv1a(`${REVIEW_MAKER}`) % 1e6;

/** A move and what follows it, as the side to move sees it. */
export type RatedLine = Pick<Line, 'moves' | 'winRate' | 'winIn'>;

/** The best moves of one search. */
export interface Survey {
  readonly depth: number;
  readonly lines: readonly RatedLine[];
  /** Whether every move that it leaves out is known to lose. */
  readonly othersLose: boolean;
  readonly engine: number;
}

/** Every sensible move, each by a search of its own. */
export interface Grading {
  /** What all those searches took. */
  readonly nodes: number;
  readonly lines: readonly RatedLine[];
  readonly engine: number;
}

/** All that is known about one position. */
export interface Findings {
  readonly search?: Survey;
  readonly grading?: Grading;
  /** Wins and losses that were proven apart from the search: by the solver, or further down. */
  readonly proofs: readonly RatedLine[];
}

export const NO_FINDINGS: Findings = { proofs: [] };

export const isWin = ({ winIn = 0 }: RatedLine): boolean => winIn > 0;
export const isLoss = ({ winIn = 0 }: RatedLine): boolean => winIn < 0;

/** A proof's length is only an upper bound, so of two for one move the shorter says more. */
function saysMore(line: RatedLine, { winIn }: RatedLine): boolean {
  if (line.winIn === undefined) return false;
  return winIn === undefined || Math.abs(line.winIn) < Math.abs(winIn);
}

/** Best first, with one line for each move. A proof stands in for an estimate. */
export function withProofs(lines: readonly RatedLine[], proofs: readonly RatedLine[]): RatedLine[] {
  const byMove = new Map<Point, RatedLine>(lines.map((line) => [line.moves[0], line]));
  for (const proof of proofs) {
    const known = byMove.get(proof.moves[0]);
    if (!known || saysMore(proof, known)) byMove.set(proof.moves[0], proof);
  }
  return bestFirst([...byMove.values()], worthOf);
}

export function rankedLines({ search, proofs }: Findings): RatedLine[] {
  return withProofs(search?.lines ?? [], proofs);
}

/** The best line, if the position is proven won or lost. */
export function provenLine(findings: Findings): RatedLine | undefined {
  const best = rankedLines(findings).at(0);
  return best && (isWin(best) || (isLoss(best) && findings.search?.othersLose)) ? best : undefined;
}

/** A search that was asked for `wanted` lines. It gives fewer only if the other moves lose at once. */
export function surveyOf(
  { depth, lines }: Pick<Survey, 'depth' | 'lines'>,
  wanted: number,
): Survey {
  const othersLose = lines.length < wanted || lines.some(isLoss);
  return { depth, lines, othersLose, engine: THIS_ENGINE };
}

/** What a search is worth: most if it settles the position, and nothing once its moves are refuted. */
function standingOf(search: Survey | undefined, proofs: Findings['proofs']): number {
  if (!search) return -Infinity;
  const refuted = proofs.filter(isLoss);
  const best = withProofs(search.lines, refuted).at(0);
  if (!best || (isLoss(best) && !search.othersLose)) return 0;
  if (best.winIn !== undefined) return 1000 + search.depth;
  // Depths of different engines do not compare, and an update should soon have its say.
  return search.engine === THIS_ENGINE ? search.depth : search.depth / 2;
}

function effortOf(grading: Grading | undefined): number {
  if (!grading) return -Infinity;
  return grading.engine === THIS_ENGINE ? grading.nodes : 0;
}

/** Between searches of equal worth, the one in `first` stays. */
export function joinFindings(first: Findings, second: Findings): Findings {
  const proofs = withProofs(first.proofs, second.proofs);
  const isBetter = standingOf(second.search, proofs) > standingOf(first.search, proofs);
  const isLonger = effortOf(second.grading) > effortOf(first.grading);
  const { search } = isBetter ? second : first;
  const { grading } = isLonger ? second : first;
  return { search, grading, proofs };
}

/** What a position's proven line says about the move that led to it. */
export function proofOfMove(move: Point, { moves, winIn = 0 }: RatedLine): RatedLine {
  return {
    moves: [move, ...moves],
    winRate: winIn > 0 ? 0 : 1,
    winIn: -winIn - Math.sign(winIn),
  };
}

export function mapLines(findings: Findings, change: (line: RatedLine) => RatedLine): Findings {
  const { search, grading, proofs } = findings;
  return {
    search: search && { ...search, lines: search.lines.map(change) },
    grading: grading && { ...grading, lines: grading.lines.map(change) },
    proofs: proofs.map(change),
  };
}
