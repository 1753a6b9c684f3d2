import { createLocalEngine } from '../../lib/engine/local.ts';
import { serveEngine } from '../../lib/engine/worker/service.ts';
import { browserHost } from './host.ts';
import { watchStop } from './stop.ts';

serveEngine(globalThis, {
  openEngine: (options) => createLocalEngine(browserHost, options),
  watchStop,
});
