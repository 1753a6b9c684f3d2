import type { Opponent } from './opponent.ts';

/** Elo in 15×15 freestyle. Written by `npm run rate-levels`: see docs/levels.md. */
export const RATINGS: Readonly<Record<Opponent, number>> = {
  '1': 650,
  '2': 810,
  '3': 1000,
  '4': 1180,
  '5': 1370,
  '6': 1630,
  '7': 1850,
  '8': 2100,
  '9': 2310,
  '10': 2510,
  'score-table': 1020,
  'point-score': 970,
  'win-weight': 410,
  'win-weight-product': 270,
  'win-weight-ratio': 550,
  'win-weight-guard': 270,
};
