import type { Opponent } from './opponent.ts';

/** Elo in 15×15 freestyle. Written by `npm run rate-levels`: see docs/levels.md. */
export const RATINGS: Readonly<Record<Opponent, number>> = {
  '1': 600,
  '2': 760,
  '3': 940,
  '4': 1230,
  '5': 1430,
  '6': 1740,
  '7': 1940,
  '8': 2170,
  '9': 2400,
  '10': 2640,
  'score-table': 940,
  'point-score': 870,
  'win-weight': 350,
  'win-weight-product': 230,
  'win-weight-ratio': 450,
  'win-weight-guard': 240,
};
