import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { MANIFEST } from './web/app/offline/manifest.ts';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: fromRoot('web'),
  // Relative addresses let the build run from any sub-path.
  base: './',
  plugins: [
    svelte({ configFile: fromRoot('svelte.config.js') }),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'app/offline',
      filename: 'sw.ts',
      injectRegister: false,
      manifest: MANIFEST,
      includeManifestIcons: false,
      injectManifest: {
        globPatterns: ['index.html', 'icon.svg', 'assets/*'],
        rollupFormat: 'iife',
      },
    }),
  ],
  worker: { format: 'es' },
  build: { outDir: fromRoot('dist/web'), emptyOutDir: true },
});
