// The engine as someone else's Vite app gets it: from the packed library, with default settings.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { BENCH_SEARCHES } from '../../lib/engine/bench.ts';
import type * as Wuzi from '../../platform/browser/index.ts';
import { serveStatically } from '../../scripts/static-host.ts';
import type { RunningServer } from '../../server/listen.ts';
import { serve } from '../../server/serve.ts';
import { projectWithPackage } from '../package/install.ts';
import { expect, test } from './app.ts';

declare const wuzi: typeof Wuzi;
declare const workers: Worker[];

const PAGE = `<!doctype html><script type="module">
  import * as wuzi from 'wuzi';
  window.wuzi = wuzi;
  window.workers = [];
  window.Worker = class extends Worker {
    constructor(...parameters) { super(...parameters); workers.push(this); }
  };
</script>`;

const [middleGame] = BENCH_SEARCHES;
const servers = {} as Record<'isolated' | 'static', RunningServer>;
let project: string;

test.beforeAll(async () => {
  project = projectWithPackage();
  writeFileSync(join(project, 'index.html'), PAGE);
  await build({ root: project, base: './', configFile: false, logLevel: 'warn' });
  servers.isolated = await serve({ port: 0, root: join(project, 'dist') });
  servers.static = await serveStatically(join(project, 'dist'));
});

test.afterAll(async () => {
  await Promise.all(Object.values(servers).map((server) => server.close()));
  rmSync(project, { recursive: true });
});

/** Aborts a search that has no limit, and then searches again. */
function abortAndContinue(page: Page) {
  return page.evaluate(async (request) => {
    const engine = await wuzi.createEngine({ threads: 2 });
    const controller = new AbortController();
    let answered = false;
    let lateReports = 0;
    await engine.search(
      { ...request, limits: {} },
      {
        signal: controller.signal,
        onProgress({ ms }) {
          if (answered) lateReports++;
          if (ms > 100) controller.abort();
        },
      },
    );
    answered = true;
    const next = await engine.search({ ...request, limits: { depth: 4 } });
    return {
      ranUntilAborted: controller.signal.aborted,
      nextDepth: next.depth,
      lateReports,
      threads: engine.threads,
      workers: workers.length,
    };
  }, middleGame);
}

const STOPPED = { ranUntilAborted: true, nextDepth: 4, lateReports: 0 };

test('an isolated page has threads, and stops them without losing the worker', async ({ page }) => {
  await page.goto(servers.isolated.url);
  expect(await abortAndContinue(page)).toEqual({ ...STOPPED, threads: 2, workers: 1 });
});

test('a static host gets one thread, and stops it without losing the worker', async ({ page }) => {
  await page.goto(servers.static.url);
  expect(await abortAndContinue(page)).toEqual({ ...STOPPED, threads: 1, workers: 1 });
});

test('where a policy bars blob URLs, a stop costs the worker and nothing else', async ({
  page,
}) => {
  await page.route('**/engine.worker*', async (route) => {
    const response = await route.fetch();
    const headers = { ...response.headers(), 'content-security-policy': "connect-src 'self'" };
    await route.fulfill({ response, headers });
  });
  await page.goto(servers.static.url);
  expect(await abortAndContinue(page)).toEqual({ ...STOPPED, threads: 1, workers: 2 });
});

test('a worker killed during a search is replaced, and the answer is the same', async ({
  page,
}) => {
  await page.goto(servers.static.url);
  const { expected, recovered, started } = await page.evaluate(async (request) => {
    const engine = await wuzi.createEngine();
    const expected = await engine.search(request);
    await engine.clear();
    const search = engine.search(request, { onProgress: () => workers[0].terminate() });
    return { expected, recovered: await search, started: workers.length };
  }, middleGame);
  expect(started).toBe(2);
  expect(recovered).toEqual({ ...expected, ms: expect.any(Number) });
});

for (const backend of ['simd', 'wasm', 'js'] as const) {
  test(`the ${backend} backend downloads no other build`, async ({ page }) => {
    const files: string[] = [];
    page.on('request', (request) => files.push(request.url().split('/').at(-1)!.split('-')[0]));
    await page.goto(servers.static.url);
    await page.evaluate((backend) => wuzi.createEngine({ backend }).then(() => {}), backend);
    expect(files.filter(Boolean).sort()).toEqual(
      ['engine.worker', 'index', backend, 'wuzi'].sort(),
    );
  });
}

for (const [what, pattern, cause] of [
  ['weight file', '**/*.bin', /weight file could not be downloaded .*404/],
  ['worker', '**/engine.worker*', /script could not be loaded/],
] as const) {
  test(`a missing ${what} gives a clear error`, async ({ page }) => {
    await page.route(pattern, (route) => route.fulfill({ status: 404 }));
    await page.goto(servers.static.url);
    const failure = await page.evaluate(() =>
      wuzi
        .createEngine()
        .catch((error) => error instanceof wuzi.EngineError && `${error.code} ${error.message}`),
    );
    expect(failure).toMatch(/^load-failed/);
    expect(failure).toMatch(cause);
  });
}
