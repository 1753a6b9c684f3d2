import type { Component } from 'svelte';
import HomePage from '../home/HomePage.svelte';
import NotFound from './NotFound.svelte';

/** A screen draws its own `<h1>`. It may take the rest of its address as `argument`. */
type Screen = Component<{ argument: string }> | Component<Record<string, never>>;

/** Every screen but the home screen is downloaded when it is first opened. */
const SCREENS = new Map<string, () => Promise<{ default: Screen }>>([
  ['', async () => ({ default: HomePage })],
  ['new', () => import('../setup/SetupPage.svelte')],
  ['play', () => import('../play/PlayPage.svelte')],
  ['games', () => import('../games/GamesPage.svelte')],
  ['file', () => import('../records/FilePage.svelte')],
  ['online', () => import('../online/OnlinePage.svelte')],
  ['analyse', () => import('../analyse/AnalysePage.svelte')],
  ['review', () => import('../review/ReviewPage.svelte')],
  ['puzzles', () => import('../puzzles/PuzzlesPage.svelte')],
  ['guide', () => import('../guide/GuidePage.svelte')],
  ['benchmark', () => import('../benchmark/BenchmarkPage.svelte')],
]);

export async function loadScreen(name: string): Promise<Component<{ argument: string }>> {
  const loaded = await SCREENS.get(name)?.();
  return (loaded?.default ?? NotFound) as Component<{ argument: string }>;
}
