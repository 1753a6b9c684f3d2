// Measures how the built app behaves in Chromium during a full-strength search.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, chromium, type Page } from '@playwright/test';
import { APP_FOLDER, serve } from '../server/serve.ts';
import { App } from '../tests/browser/app.ts';
import { chromiumLaunchOptions } from './chromium.ts';
import { serveStatically } from './static-host.ts';

const ROUNDS = 10;
const SEARCH_MS = 2000;

interface Sample {
  readonly longestTaskMs: number;
  readonly stopMs: number;
  readonly memoryBytes: number;
}

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds. */
  readonly dur?: number;
  readonly args: { readonly name?: string };
}

/** Runs in the page. It times a click to the worker's own reply, and can ask for the memory. */
const PROBE = `
  let worker, clickedAt;
  const reply = () => new Promise((resolve) =>
    worker.addEventListener('message', ({ data }) => data.id && resolve(data.value.value)));
  window.Worker = class extends Worker {
    constructor(...parameters) { super(...parameters); worker = this; }
  };
  addEventListener('click', () => (clickedAt = performance.now()), { capture: true });
  window.probe = {
    awaitStop() { this.stopMs = reply().then(() => performance.now() - clickedAt); },
    memoryBytes() {
      worker.postMessage({ id: 'probe', type: 'APPLY', path: ['memoryBytes'] });
      return reply();
    },
  };`;

function longestMainThreadTask(trace: Buffer): number {
  const events: TraceEvent[] = JSON.parse(trace.toString()).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid}/${tid}`;
  const main = events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf);
  const tasks = events.filter(
    (event) => event.name === 'RunTask' && main.includes(threadOf(event)),
  );
  if (tasks.length === 0) throw new Error('The trace holds no main-thread task.');
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0) / 1000;
}

async function measure(browser: Browser, page: Page, url: string): Promise<Sample> {
  await page.addInitScript(PROBE);
  const app = new App(page, url);
  await app.start({ mode: 'engine', opponent: 10, thinkSeconds: 60, starter: 'You' });
  await app.play('c3');
  await app.button('Move now').waitFor();

  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await sleep(SEARCH_MS);
  const longestTaskMs = longestMainThreadTask(await browser.stopTracing());

  await page.evaluate('probe.awaitStop()');
  await app.button('Move now').click();
  const stopMs = await page.evaluate<number>('probe.stopMs');
  return { longestTaskMs, stopMs, memoryBytes: await page.evaluate('probe.memoryBytes()') };
}

function summarise(samples: readonly Sample[]): Record<string, number> {
  const tenths = (value: number): number => Number(value.toFixed(1));
  const stops = samples.map(({ stopMs }) => stopMs).sort((one, other) => one - other);
  const most = (field: keyof Sample): number => Math.max(...samples.map((each) => each[field]));
  return {
    'longest task (ms)': tenths(most('longestTaskMs')),
    'median stop (ms)': tenths(stops[Math.floor(stops.length / 2)]),
    'slowest stop (ms)': tenths(most('stopMs')),
    'engine memory (MB)': tenths(most('memoryBytes') / 1e6),
  };
}

const root = process.env.WUZI_APP_DIR ?? APP_FOLDER;
const hosts = { isolated: await serve({ port: 0, root }), static: await serveStatically(root) };
const browser = await chromium.launch(chromiumLaunchOptions());
try {
  const table: Record<string, object> = {};
  for (const [name, { url }] of Object.entries(hosts)) {
    const samples: Sample[] = [];
    while (samples.length < ROUNDS) {
      console.error(`${name} host: search ${samples.length + 1} of ${ROUNDS}`);
      const page = await browser.newPage({ locale: 'en-US' });
      samples.push(await measure(browser, page, url));
      await page.close();
    }
    table[name] = summarise(samples);
  }
  console.log(`Chromium ${browser.version()}, ${ROUNDS} searches of ${SEARCH_MS} ms on each host`);
  console.table(table);
} finally {
  await Promise.all([browser, ...Object.values(hosts)].map((each) => each.close()));
}
