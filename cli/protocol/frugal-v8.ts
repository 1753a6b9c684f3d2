import { setFlagsFromString } from 'node:v8';

/**
 * A manager names its limit only after the engine has started, so the start must be lean. V8 would
 * otherwise keep room for garbage that the engine never makes, and compile the core twice.
 */
export function makeV8Frugal(): void {
  setFlagsFromString('--max-semi-space-size=1 --semi-space-growth-factor=1 --no-liftoff');
}

/**
 * Garbage and optimised code otherwise grow by over 20 MB in a long match. This costs a few milliseconds
 * a move, and cannot be undone. The JavaScript build would crawl without its optimiser.
 */
export function squeezeV8(runsJsBuild: boolean): void {
  setFlagsFromString(
    `--gc-global --optimize-for-size${runsJsBuild ? '' : ' --no-opt --no-maglev --no-sparkplug'}`,
  );
}
