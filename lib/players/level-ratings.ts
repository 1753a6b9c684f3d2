import type { Opponent } from './opponent.ts';

/** Elo in 15×15 freestyle. Written by `npm run rate-levels`: see docs/levels.md. */
export const RATINGS: Readonly<Record<Opponent, number>> = {
  '1': 600,
  '2': 730,
  '3': 950,
  '4': 1230,
  '5': 1400,
  '6': 1720,
  '7': 1980,
  '8': 2250,
  '9': 2440,
  '10': 2660,
  'score-table': 930,
  'point-score': 880,
  'win-weight': 340,
  'win-weight-product': 200,
  'win-weight-ratio': 420,
  'win-weight-guard': 240,
};
