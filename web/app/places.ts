import type { Screen } from '../base/routes/routes.ts';
import type { IconName } from '../ui/controls/Icon.svelte';

/** The places in the bar, each named by the screen that it opens. A phone has room for five. */
export const PLACES = [
  { screen: 'home', icon: 'stones' },
  { screen: 'puzzles', icon: 'target' },
  { screen: 'learn', icon: 'book' },
  { screen: 'analyse', icon: 'search' },
  { screen: 'games', icon: 'shelf' },
] as const satisfies { screen: Screen; icon: IconName }[];

const PLACE_OF: Record<Screen, (typeof PLACES)[number]['screen']> = {
  home: 'home',
  ladder: 'home',
  new: 'home',
  play: 'home',
  online: 'home',
  benchmark: 'home',
  puzzles: 'puzzles',
  learn: 'learn',
  guide: 'learn',
  lesson: 'learn',
  progress: 'learn',
  analyse: 'analyse',
  review: 'analyse',
  sheet: 'analyse',
  openings: 'analyse',
  games: 'games',
  file: 'games',
};

export function isInPlace(screen: string, place: Screen): boolean {
  return PLACE_OF[screen as Screen] === place;
}
