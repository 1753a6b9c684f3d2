import type { Endpoint } from 'comlink';
import { createLocalEngine } from '../../lib/engine/local.ts';
import { serveEngine } from '../../lib/engine/worker/service.ts';
import { browserHost } from './host.ts';
import { watchStop } from './stop.ts';

declare const self: Endpoint;

serveEngine(self, {
  openEngine: (options) => createLocalEngine(browserHost, options),
  watchStop,
});
