import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { fingerprint } from './scripts/build-when-changed.ts';
import { splitLanguages } from './scripts/split-languages.ts';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** What a browser needs to install the app. Its addresses are relative, to suit any sub-path. */
const MANIFEST = {
  name: 'Wuzi 五子',
  short_name: 'Wuzi',
  description: 'Play gomoku and renju against a strong engine or a friend.',
  categories: ['games'],
  start_url: './',
  scope: './',
  display: 'standalone' as const,
  theme_color: '#e4bd79',
  background_color: '#f5f0e6',
  icons: [
    { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
};

/** A stored review is made again if any of these has changed. Every build of the core agrees. */
const REVIEW_INPUTS = [
  'weights/wuzi.bin',
  'build/core/simd.wasm',
  'lib/engine',
  'lib/review',
  'lib/rules',
  'lib/solver',
];

export default defineConfig({
  root: fromRoot('web'),
  // Relative addresses let the build run from any sub-path.
  base: './',
  define: {
    'import.meta.env.WUZI_REVIEW_MAKER': JSON.stringify(fingerprint(REVIEW_INPUTS).slice(0, 16)),
  },
  plugins: [
    splitLanguages(fromRoot('web')),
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
        globIgnores: ['assets/detect-charset-*', 'assets/openings-*.bin'],
        rollupFormat: 'iife',
      },
    }),
  ],
  worker: { format: 'es' },
  // A browser without `modulepreload` gets plain `preload` links, so the first screen needs no polyfill.
  build: { outDir: fromRoot('dist/web'), emptyOutDir: true, modulePreload: { polyfill: false } },
});
