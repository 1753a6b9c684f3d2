import type { Line } from './api.ts';

/** Orders like the win rate, and puts a quick win first and a quick loss last. */
export function worthOf({ winRate, winIn }: Pick<Line, 'winRate' | 'winIn'>): number {
  return winIn === undefined ? winRate : (winIn > 0 ? 1 : 0) + 1 / winIn;
}
