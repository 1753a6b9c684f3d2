import { setFlagsFromString } from 'node:v8';

// These flags can be changed in a running Node 20, 22 and 24. Others, such as those for concurrent
// marking, crash it, so try any new one on each.

/**
 * A manager names its limit only after the engine has started, so the start must be lean. V8 would
 * otherwise keep room for garbage that the engine never makes, and compile the core twice.
 */
export function makeV8Frugal(): void {
  setFlagsFromString('--max-semi-space-size=1 --semi-space-growth-factor=1 --no-liftoff');
}

export type Phase = 'starting' | 'started' | 'tight';

/**
 * Compiling JavaScript takes 3 to 6 MB at the start, which a tight limit could not get back. In a long
 * match it and the garbage take over 20 MB. WebAssembly is compiled whatever these flags say.
 */
const COMPILERS: Record<Phase, string> = {
  starting: '--no-opt --no-sparkplug',
  started: '--opt --sparkplug',
  tight: '--no-opt --no-sparkplug --no-maglev',
};

/** `tight` costs a few milliseconds a move, and lasts. The JavaScript build needs its compilers. */
export function tuneV8(phase: Phase, runsJsBuild: boolean): void {
  if (!runsJsBuild) setFlagsFromString(COMPILERS[phase]);
  if (phase === 'tight') setFlagsFromString('--gc-global --optimize-for-size');
}
