import { mount } from 'svelte';
import { realTimers } from '../lib/clock/timers.ts';
import App from './app/App.svelte';
import { locale } from './base/i18n/locale.svelte.ts';
import { Router } from './base/routes/router.svelte.ts';
import { Database } from './base/storage/database.ts';
import { Store } from './base/storage/store.svelte.ts';
import { SharedEngine } from './model/engine/shared-engine.svelte.ts';
import { GameStarter } from './model/games/game-starter.ts';
import { LAST_SETUP } from './model/games/setup.ts';
import { LiveGame } from './model/online/live-game.svelte.ts';
import { OUTCOMES } from './model/players/outcomes.ts';
import type { Services } from './model/services.ts';
import { languageFor, PREFERENCES } from './parts/settings/preferences.ts';
import { ignoreDoubleTaps } from './ui/controls/double-tap.ts';
import './ui/theme/theme.css';
import './ui/theme/base.css';

const timers = realTimers;
const database = new Database('wuzi', timers);
const store = new Store(database, new BroadcastChannel('wuzi-store'), navigator.storage);
const router = new Router(window);
const liveGame = new LiveGame(window, timers);
const engine = new SharedEngine(
  async (options) => (await import('../platform/browser/index.ts')).createEngine(options),
  liveGame,
);
const starter = new GameStarter({ store, timers, router });
const loadKinds: Services['loadKinds'] = async () => (await import('./app/kinds.ts')).KINDS;
const services = { timers, store, router, liveGame, engine, starter, loadKinds };

ignoreDoubleTaps(window);

// Waiting for what is stored spares the person a flash of the wrong theme, language or level.
const needed = [store.value(PREFERENCES), store.value(LAST_SETUP), store.value(OUTCOMES)];
void Promise.all(needed.map((value) => value.load())).then(async () => {
  await locale.choose(languageFor(store.value(PREFERENCES).fields.language, navigator.languages));
  mount(App, { target: document.body, props: { services } });
});
