import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  test: {
    include: ['tests/**/*.test.ts'],
    env: { WUZI_REVIEW_MAKER: 'tests' },
    setupFiles: ['scripts/workers-from-source.ts'],
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    // These only catch a hang: tests start workers and processes, on machines of any speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // The generated JavaScript core is large, and Node can import it as it is.
    server: { deps: { external: [/build\/core\//] } },
  },
});
