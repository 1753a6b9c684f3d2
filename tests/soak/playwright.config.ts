import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config.ts';

export default defineConfig(usual, {
  testDir: '.',
  globalSetup: '../../scripts/browser-test-setup.ts',
  // One browser at a time, so that none slows another.
  workers: 1,
  timeout: 30 * 60_000,
});
