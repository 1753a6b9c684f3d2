import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve('wuzi/package.json'));

/** The full path of a file such as `build/core/trainer.wasm`, from source or from `dist/`. */
export function packageFile(path: string): string {
  return join(PACKAGE_ROOT, path);
}
