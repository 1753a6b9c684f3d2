// Apart from the players' code, which the app's first screen would otherwise download.
export const CLASSIC_PLAYERS = [
  'score-table',
  'point-score',
  'win-weight',
  'win-weight-product',
  'win-weight-ratio',
  'win-weight-guard',
] as const;

export type ClassicPlayer = (typeof CLASSIC_PLAYERS)[number];
