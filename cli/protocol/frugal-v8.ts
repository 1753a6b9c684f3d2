import { setFlagsFromString } from 'node:v8';
import { hasWebAssembly } from '../../lib/base/webassembly.ts';

// These flags can be changed in a running Node 20, 22 and 24. Others, such as those for concurrent
// marking, crash it, so try any new one on each.

/** Only JavaScript's. WebAssembly is compiled whatever they say. */
const COMPILERS_ON = '--opt --sparkplug';
const COMPILERS_OFF = '--no-opt --no-sparkplug';

/** Without WebAssembly the core is JavaScript too, and a Node without it may have no compiler. */
function setCompilers(flags: string): void {
  if (hasWebAssembly()) setFlagsFromString(flags);
}

/**
 * A manager names its limit only after the engine has started, so the start must be lean. V8 would
 * otherwise keep room for garbage that the engine never makes, compile the core twice, and compile
 * JavaScript that runs once.
 */
export function makeV8Frugal(): void {
  setFlagsFromString('--max-semi-space-size=1 --semi-space-growth-factor=1 --no-liftoff');
  setCompilers(COMPILERS_OFF);
}

export function allowCompilers(): void {
  setCompilers(COMPILERS_ON);
}

/**
 * Garbage and compiled code otherwise grow by over 20 MB in a long match. This costs a few
 * milliseconds a move, and lasts. The JavaScript build would crawl without its compilers.
 */
export function squeezeV8(runsJsBuild: boolean): void {
  setFlagsFromString('--gc-global --optimize-for-size');
  if (!runsJsBuild) setCompilers(`${COMPILERS_OFF} --no-maglev`);
}
