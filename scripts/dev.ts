import { resolve, sep } from 'node:path';
import { createServer } from 'vite';
import { ISOLATION_HEADERS } from '../server/serve.ts';
import { buildCore } from './build-core.ts';

const CORE_SOURCES = resolve('assembly');
const WEIGHTS = resolve('weights');

await buildCore();
const server = await createServer({ server: { headers: ISOLATION_HEADERS } });

async function rebuild(): Promise<void> {
  try {
    await buildCore();
    server.ws.send({ type: 'full-reload' });
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    server.config.logger.error(message);
    server.ws.send({ type: 'error', err: { message, stack: '' } });
  }
}

let lastBuild = Promise.resolve();
server.watcher.add([CORE_SOURCES, WEIGHTS]).on('all', (_event, path) => {
  const concernsEngine = [CORE_SOURCES, WEIGHTS].some((folder) => path.startsWith(folder + sep));
  if (concernsEngine) lastBuild = lastBuild.then(rebuild);
});

await server.listen();
server.printUrls();
