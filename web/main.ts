import { mount } from 'svelte';
import App from './app/App.svelte';
import { lastSetup } from './model/games/setup.ts';
import { outcomes } from './model/players/rating.ts';
import { loadPreferences } from './parts/settings/preferences.svelte.ts';
import './ui/theme/theme.css';
import './ui/theme/base.css';

// Waiting for what is stored spares the person a flash of the wrong theme, language or level.
void Promise.all([loadPreferences(), lastSetup.load(), outcomes.load()]).then(() =>
  mount(App, { target: document.body }),
);
