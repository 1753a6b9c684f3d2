import { APP_FOLDER } from '../server/app-files.ts';
import { serve } from '../server/serve.ts';
import { serveStatically } from './static-host.ts';

/**
 * Serves the built app twice, on free ports: at Playwright's `baseURL` as `wuzi serve` does, and
 * at `WUZI_STATIC_URL` as a static host does. `WUZI_APP_DIR` names another build to test.
 */
export default async function startServers(): Promise<() => Promise<unknown>> {
  const root = process.env.WUZI_APP_DIR ?? APP_FOLDER;
  const isolated = await serve({ port: 0, root });
  const plain = await serveStatically(root);
  process.env.PLAYWRIGHT_TEST_BASE_URL = isolated.url;
  process.env.WUZI_STATIC_URL = plain.url;
  return () => Promise.all([isolated.close(), plain.close()]);
}
