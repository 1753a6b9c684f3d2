import './check-node.ts';
import { buildCore } from './build-core.ts';
import { buildWhenChanged } from './build-when-changed.ts';
import { buildPackage, PACKAGE_SOURCES } from './build-package.ts';

const SETTINGS = ['package-lock.json', 'tsconfig.base.json', 'scripts'];
const APP_SOURCES = ['web', 'lib', 'platform/browser', 'vite.config.ts', 'svelte.config.js'];

await buildCore();
await buildWhenChanged({
  name: 'package',
  inputs: [...SETTINGS, ...PACKAGE_SOURCES],
  output: 'dist/cli/wuzi.js',
  build: buildPackage,
});
await buildWhenChanged({
  name: 'app',
  inputs: [...SETTINGS, ...APP_SOURCES, 'build/core', 'weights', 'book'],
  output: 'dist/web/index.html',
  build: async () => (await import('vite')).build({ logLevel: 'warn' }),
});
