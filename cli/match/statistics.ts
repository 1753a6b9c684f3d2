import { scoreFromElo } from '../../lib/players/person-rating.ts';

/**
 * A match is played in pairs: one opening with each colour. The two games of a pair are not
 * independent, since a lopsided opening gives each side a win, so the pair is the sample here.
 */

/** How many pairs gave the first player 0, ½, 1, 1½ and 2 points. */
export type PairCounts = readonly [number, number, number, number, number];

export const NO_PAIRS: PairCounts = [0, 0, 0, 0, 0];

/** A value and its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** Tests "`elo1` stronger" (H1) against "`elo0` stronger" (H0). Both error rates default to 5%. */
export interface SprtSettings {
  readonly elo0: number;
  readonly elo1: number;
  /** The chance of accepting H1 when H0 is true. */
  readonly alpha?: number;
  /** The chance of accepting H0 when H1 is true. */
  readonly beta?: number;
}

export interface SprtState {
  /** The log-likelihood ratio of H1 to H0. The test ends when it leaves the bounds. */
  readonly llr: number;
  readonly lower: number;
  readonly upper: number;
  readonly verdict: 'H0' | 'H1' | 'undecided';
}

const Z_95 = 1.959964;
const DEFAULT_ERROR_RATE = 0.05;

/** `points` is the first player's total over the two games, from 0 to 2. */
export function addPair(pairs: PairCounts, points: number): PairCounts {
  const counts: [...PairCounts] = [...pairs];
  counts[points * 2] = (pairs[points * 2] ?? 0) + 1;
  return counts;
}

function countPairs(pairs: readonly number[]): number {
  return pairs.reduce((sum, count) => sum + count, 0);
}

/** Infinite for a score of 0 or 1. */
export function eloFromScore(score: number): number {
  return 400 * Math.log10(score / (1 - score));
}

function meanScore(pairs: readonly number[]): number {
  return pairs.reduce((sum, count, index) => sum + (count * index) / 4, 0) / countPairs(pairs);
}

/**
 * One imaginary pair is spread over the five results. Without it, a few pairs that happen to
 * agree would have no variance, and so would claim certainty.
 */
function smoothedMoments(pairs: PairCounts): { mean: number; variance: number } {
  const smoothed = pairs.map((count) => count + 1 / pairs.length);
  const mean = meanScore(smoothed);
  const squares = smoothed.reduce((sum, count, index) => sum + count * (index / 4 - mean) ** 2, 0);
  return { mean, variance: squares / countPairs(smoothed) };
}

/**
 * The first player's share of the points. The interval is Wilson's, for as many coin tosses as
 * would have the pairs' variance. Unlike mean ± 1.96 errors, it holds up near 0% and 100%.
 */
export function estimateScore(pairs: PairCounts): Estimate {
  const count = countPairs(pairs);
  if (count === 0) return { value: 0.5, low: 0, high: 1 };
  const value = meanScore(pairs);
  const { mean, variance } = smoothedMoments(pairs);
  const tosses = (count * mean * (1 - mean)) / variance;
  const pull = Z_95 ** 2 / tosses;
  const centre = (value + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * value * (1 - value) + pull ** 2 / 4) / (1 + pull);
  return { value, low: value === 0 ? 0 : centre - reach, high: value === 1 ? 1 : centre + reach };
}

/** How much stronger the first player is. */
export function estimateElo(pairs: PairCounts): Estimate {
  const { value, low, high } = estimateScore(pairs);
  return { value: eloFromScore(value), low: eloFromScore(low), high: eloFromScore(high) };
}

/** The sequential probability ratio test, in its normal approximation. Ask after every pair. */
export function sprt(pairs: PairCounts, settings: SprtSettings): SprtState {
  const { elo0, elo1, alpha = DEFAULT_ERROR_RATE, beta = DEFAULT_ERROR_RATE } = settings;
  const [score0, score1] = [scoreFromElo(elo0), scoreFromElo(elo1)];
  const { mean, variance } = smoothedMoments(pairs);
  const llr =
    (countPairs(pairs) * (score1 - score0) * (2 * mean - score0 - score1)) / (2 * variance);
  const lower = Math.log(beta / (1 - alpha));
  const upper = Math.log((1 - beta) / alpha);
  return { llr, lower, upper, verdict: llr >= upper ? 'H1' : llr <= lower ? 'H0' : 'undecided' };
}
