import { createLocalEngine } from '../../lib/engine/local.ts';
import { serveEngine } from '../../lib/engine/worker/service.ts';
import { watchStopFlag } from '../../lib/engine/worker/stop.ts';
import { parentEndpoint } from './endpoint.ts';
import { nodeHost } from './host.ts';

serveEngine(parentEndpoint(), {
  openEngine: (options) => createLocalEngine(nodeHost, options),
  watchStop: watchStopFlag,
});
