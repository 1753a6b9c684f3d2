import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: fromRoot('web'),
  // Relative addresses let the build run from any sub-path.
  base: './',
  plugins: [svelte({ configFile: fromRoot('svelte.config.js') })],
  worker: { format: 'es' },
  build: { outDir: fromRoot('dist/web'), emptyOutDir: true },
});
