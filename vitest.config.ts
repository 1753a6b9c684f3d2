import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import './scripts/workers-from-source.ts';

/** These change globals, modules or the environment. The others save time by sharing a process. */
const APART = ['tests/{web,platform,package}/**/*.test.ts'];

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  test: {
    projects: [
      { extends: true, test: { name: 'apart', include: APART } },
      {
        extends: true,
        test: {
          name: 'together',
          include: ['tests/**/*.test.ts'],
          exclude: APART,
          isolate: false,
        },
      },
    ],
    env: { WUZI_REVIEW_MAKER: 'tests' },
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    // These only catch a hang: tests start workers and processes, on machines of any speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // The generated JavaScript core is large, and Node can import it as it is.
    server: { deps: { external: [/build\/core\//] } },
  },
});
