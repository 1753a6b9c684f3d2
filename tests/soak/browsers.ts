// Puppeteer starts these, because Playwright sends a command that Firefox ESR does not know.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, launch } from 'puppeteer-core';
import { chromiumLaunchOptions } from '../../scripts/chromium.ts';

/** Short enough that a slowed page still sees time pass evenly. */
const SLICE_MS = 4;

function firefoxPath(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = folders.flatMap((folder) => [
    join(folder, 'firefox-esr'),
    join(folder, 'firefox'),
  ]);
  const path = process.env.FIREFOX_PATH || onPath.find((each) => existsSync(each));
  if (!path) throw new Error('Firefox was not found: set FIREFOX_PATH to it.');
  return path;
}

export function launchFirefox(preferences: Record<string, unknown> = {}): Promise<Browser> {
  return launch({
    browser: 'firefox',
    executablePath: firefoxPath(),
    extraPrefsFirefox: { 'intl.accept_languages': 'en-US', ...preferences },
  });
}

export function launchChromium(...switches: string[]): Promise<Browser> {
  const { executablePath, args = [] } = chromiumLaunchOptions();
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return launch({
    executablePath,
    headless: executablePath?.includes('headless') ? 'shell' : true,
    args: [...args, ...asRoot, '--accept-lang=en-US', ...switches],
  });
}

/**
 * Lets the browser run for one part of the time in `rate`, until the returned function is called.
 * Chromium's own throttle slows a page's main thread, and leaves its workers alone.
 */
export function slowDown(browser: Browser, rate: number): () => Promise<void> {
  // Puppeteer makes the browser the leader of a process group, which a negative id names.
  const group = -browser.process()!.pid!;
  let isSlowed = true;
  async function alternate(): Promise<void> {
    while (isSlowed) {
      const start = performance.now();
      await sleep(SLICE_MS);
      process.kill(group, 'SIGSTOP');
      await sleep((rate - 1) * (performance.now() - start));
      process.kill(group, 'SIGCONT');
    }
  }
  const alternating = alternate();
  return () => {
    isSlowed = false;
    return alternating;
  };
}
