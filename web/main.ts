import { mount } from 'svelte';
import { outcomes } from './rating/outcomes.ts';
import { loadPreferences } from './settings/preferences.svelte.ts';
import { lastSetup } from './setup/setup.ts';
import App from './shell/App.svelte';
import './theme/theme.css';
import './theme/base.css';

// Waiting for what is stored spares the person a flash of the wrong theme, language or level.
void Promise.all([loadPreferences(), lastSetup.load(), outcomes.load()]).then(() =>
  mount(App, { target: document.body }),
);
