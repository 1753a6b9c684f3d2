import { defineConfig } from '@playwright/test';
import { chromiumLaunchOptions } from './scripts/chromium.ts';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  globalSetup: './scripts/browser-test-setup.ts',
  // More would starve the engines, each of which wants a core.
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    browserName: 'chromium',
    launchOptions: chromiumLaunchOptions(),
    locale: 'en-US',
    // The offline tests allow it again. Elsewhere its downloads would race the page's.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
});
