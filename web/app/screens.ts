import type { Component } from 'svelte';
import { locale } from '../base/i18n/locale.svelte.ts';
import type { Screen } from '../base/routes/routes.ts';
import HomePage from '../screens/home/HomePage.svelte';
import NotFound from '../ui/page/NotFound.svelte';

/** A screen draws its own `<h1>`. It may take the rest of its address as `argument`. */
type Page = Component<{ argument: string }> | Component<Record<string, never>>;

/** Every screen but the home screen is downloaded when it is first opened. */
const SCREENS: Record<Screen, () => Promise<{ default: Page }>> = {
  home: async () => ({ default: HomePage }),
  ladder: () => import('../screens/ladder/LadderPage.svelte'),
  new: () => import('../screens/new-game/NewGamePage.svelte'),
  play: () => import('../screens/play/PlayPage.svelte'),
  games: () => import('../screens/library/LibraryPage.svelte'),
  file: () => import('../screens/library/FilePage.svelte'),
  online: () => import('../screens/online/OnlinePage.svelte'),
  analyse: () => import('../screens/analyse/AnalysePage.svelte'),
  review: () => import('../screens/review/ReviewPage.svelte'),
  lesson: () => import('../screens/lesson/LessonPage.svelte'),
  sheet: () => import('../screens/sheet/SheetPage.svelte'),
  openings: () => import('../screens/openings/OpeningsPage.svelte'),
  progress: () => import('../screens/progress/ProgressPage.svelte'),
  puzzles: () => import('../screens/puzzles/PuzzlesPage.svelte'),
  learn: () => import('../screens/learn/LearnPage.svelte'),
  guide: () => import('../screens/guide/GuidePage.svelte'),
  benchmark: () => import('../screens/benchmark/BenchmarkPage.svelte'),
};

export async function loadScreen(name: string): Promise<Component<{ argument: string }>> {
  if (!Object.hasOwn(SCREENS, name)) return NotFound as Component<{ argument: string }>;
  const loading = SCREENS[name as Screen]();
  const loaded = await (name === 'home' ? loading : locale.withWords(loading));
  return loaded.default as Component<{ argument: string }>;
}
