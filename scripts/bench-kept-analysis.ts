// Measures in Chromium how soon the analysis board shows kept analysis, with 100,000 positions stored.
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import type { Point } from '../lib/rules/point.ts';
import { transformPoint } from '../lib/rules/symmetry.ts';
import { APP_FOLDER } from '../server/app-files.ts';
import { serve } from '../server/serve.ts';
import { chromiumLaunchOptions } from './chromium.ts';

const POSITIONS = 100_000;
/** As in web/model/kept-analysis/pages.ts. */
const PAGES = 2048;
const RELOADS = 5;
const SEARCH_MS = 700;
const GAME = 'h8 h9 h6 i10 i6 i9 g9 g8 j11 i7 i8 k10 j9 j8 l10 k7 g7 f8 j7 k6'.split(
  ' ',
) as Point[];

/** Copies what the engine has really found under further keys, until every page has its share. */
const FILL = `new Promise((resolve, reject) => {
  indexedDB.open('wuzi').onsuccess = ({ target: { result: database } }) => {
    const transaction = database.transaction('values', 'readwrite');
    const table = transaction.objectStore('values');
    const range = IDBKeyRange.bound('findings/', 'findings/~');
    const keys = table.getAllKeys(range);
    const stored = { positions: 0, bytes: 0 };
    table.getAll(range).onsuccess = ({ target: { result: pages } }) => {
      const real = pages.flatMap(({ entries }) => entries);
      for (let page = 0; page < ${PAGES}; page++) {
        const copies = Array.from({ length: ${Math.ceil(POSITIONS / PAGES)} }, (_, index) => {
          const entry = real[(page + index) % real.length];
          return { ...entry, key: entry.key + index };
        });
        const own = pages[keys.result.indexOf('findings/' + page)]?.entries ?? [];
        const record = { ...pages[0], entries: [...copies, ...own] };
        table.put(record, 'findings/' + page);
        stored.positions += record.entries.length;
        stored.bytes += JSON.stringify(record).length;
      }
    };
    transaction.oncomplete = () => resolve(stored);
    transaction.onabort = () => reject(transaction.error);
  };
})`;

/** Times from an input, or else from the board's first appearance, to the frame that shows kept figures. */
const PROBE = `
  let startedAt, stonesAt, shownStones, onShown;
  const expectShown = () => (window.shown = new Promise((resolve) => (onShown = resolve)));
  expectShown();
  for (const type of ['keydown', 'click'])
    addEventListener(type, ({ timeStamp }) => ((startedAt = timeStamp), expectShown()), true);
  new MutationObserver(() => {
    const stones = document.querySelectorAll('[data-stone]').length;
    if (stones === 0 || stones === shownStones) return;
    const now = performance.now();
    [startedAt, stonesAt] = [startedAt ?? now, stonesAt ?? now];
    const panel = document.querySelector('section[aria-label=Engine]')?.textContent;
    if (!panel?.includes('kept') || !document.querySelector('[data-mark=tag]')) return;
    const afterStones = now - stonesAt;
    [shownStones, stonesAt] = [stones, undefined];
    const report = () => onShown({ drawn: performance.now() - startedAt, afterStones });
    requestAnimationFrame(() => setTimeout(report));
  }).observe(document, { childList: true, subtree: true, characterData: true });`;

interface Sample {
  readonly drawn: number;
  readonly afterStones: number;
}

/** Steps back through the game from its end, and visits every position that has a stone. */
async function walk<Result>(page: Page, visit: () => Promise<Result>): Promise<Result[]> {
  const results = [await visit()];
  while (results.length < GAME.length) {
    await page.keyboard.press('ArrowLeft');
    results.push(await visit());
  }
  return results;
}

function summarise(samples: readonly Sample[]): Record<string, string> {
  function spread(field: keyof Sample): string {
    const sorted = samples.map((each) => Math.round(each[field])).sort((one, other) => one - other);
    return `${sorted[Math.floor(sorted.length / 2)]} / ${Math.max(...sorted)}`;
  }
  return { 'until drawn, ms': spread('drawn'), 'later than the stones, ms': spread('afterStones') };
}

const host = await serve({ port: 0, root: process.env.WUZI_APP_DIR ?? APP_FOLDER });
const browser = await chromium.launch(chromiumLaunchOptions());
try {
  const page = await browser.newPage({ locale: 'en-US', serviceWorkers: 'block' });
  const addressOf = (moves: readonly Point[]): string =>
    `${host.url}#/analyse/position/renju/15/${moves.join('')}`;
  await page.goto(addressOf(GAME));
  await walk(page, async () => {
    await page.getByText(/^depth \d+$/).waitFor();
    await sleep(SEARCH_MS);
  });
  await page.goto('about:blank');
  await page.goto(host.url);
  const { positions, bytes } = await page.evaluate<{ positions: number; bytes: number }>(FILL);

  await page.addInitScript(PROBE);
  const turned = GAME.map((move) => transformPoint(move, 'quarter-turn', 15));
  async function shown(): Promise<Sample> {
    await page.locator('[data-stone]').first().waitFor();
    const sample = await page.evaluate<Sample>('shown');
    await sleep(SEARCH_MS);
    return sample;
  }
  async function reload(): Promise<Sample> {
    await page.goto('about:blank');
    await page.goto(addressOf(turned));
    return shown();
  }

  const reloads: Sample[] = [];
  while (reloads.length < RELOADS) reloads.push(await reload());
  const [, ...steps] = await walk(page, shown);
  // Each of these is too far from the last to have been read ahead.
  await reload();
  const jumps: Sample[] = [];
  for (let move = GAME.length - 3; move > 0; move -= 3) {
    await page
      .locator('.moves button')
      .nth(move - 1)
      .hover();
    // Raw mouse events and a pause keep Playwright's own work in the page out of the measurement.
    await page.mouse.down();
    await sleep(SEARCH_MS);
    await page.mouse.up();
    await sleep(SEARCH_MS);
    jumps.push(await shown());
  }
  console.log(
    `Chromium ${browser.version()}, ${positions} positions in ${Math.round(bytes / 1e6)} MB`,
  );
  console.log('Each cell is the median and the maximum.');
  console.table({ step: summarise(steps), jump: summarise(jumps), reload: summarise(reloads) });
} finally {
  await Promise.all([browser.close(), host.close()]);
}
