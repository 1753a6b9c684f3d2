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

/** Times from a key, or else from the board's first appearance, to the frame that shows kept figures. */
const PROBE = `
  let startedAt, shownStones, onShown;
  const expectShown = () => (window.shown = new Promise((resolve) => (onShown = resolve)));
  expectShown();
  addEventListener('keydown', ({ timeStamp }) => ((startedAt = timeStamp), expectShown()), true);
  new MutationObserver(() => {
    const stones = document.querySelectorAll('[data-stone]').length;
    if (stones === 0 || stones === shownStones) return;
    startedAt ??= performance.now();
    const panel = document.querySelector('section[aria-label=Engine]')?.textContent;
    if (!panel?.includes('kept') || !document.querySelector('[data-mark=tag]')) return;
    shownStones = stones;
    requestAnimationFrame(() => setTimeout(() => onShown(performance.now() - startedAt)));
  }).observe(document, { childList: true, subtree: true, characterData: true });`;

/** Steps back through the game from its end, and visits every position that has a stone. */
async function walk<Result>(page: Page, visit: () => Promise<Result>): Promise<Result[]> {
  const results = [await visit()];
  while (results.length < GAME.length) {
    await page.keyboard.press('ArrowLeft');
    results.push(await visit());
  }
  return results;
}

function summarise(times: readonly number[]): Record<string, number> {
  const sorted = times.map(Math.round).sort((one, other) => one - other);
  const [median, most] = [sorted[Math.floor(sorted.length / 2)], Math.max(...sorted)];
  return { samples: sorted.length, 'median, ms': median, 'most, ms': most };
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
  const shown = async (): Promise<number> => {
    await page.locator('[data-stone]').first().waitFor();
    return page.evaluate<number>('shown');
  };
  const onOpening: number[] = [];
  while (onOpening.length < RELOADS) {
    await page.goto('about:blank');
    await page.goto(addressOf(turned));
    onOpening.push(await shown());
  }
  const [, ...onStep] = await walk(page, async () => {
    const ms = await shown();
    await sleep(SEARCH_MS);
    return ms;
  });
  console.log(
    `Chromium ${browser.version()}, ${positions} positions in ${Math.round(bytes / 1e6)} MB`,
  );
  console.table({ 'after a step': summarise(onStep), 'after a reload': summarise(onOpening) });
} finally {
  await Promise.all([browser.close(), host.close()]);
}
