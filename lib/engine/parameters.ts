import type { CoreExports } from './core.ts';
import { EngineError } from './error.ts';

export type Parameters = Readonly<Record<string, number>>;

/** Large enough to switch any technique off, and small enough that no product overflows. */
export const MAX_PARAMETER = 30_000;

/** The only globals that the core exports are those of assembly/search/parameters.ts. */
function globalsOf(exports: CoreExports): Map<string, { value: number }> {
  const isGlobal = (item: unknown): boolean => typeof Object(item).value === 'number';
  return new Map(Object.entries(exports).filter(([, item]) => isGlobal(item)));
}

export function readParameters(exports: CoreExports): Parameters {
  return Object.fromEntries([...globalsOf(exports)].map(([name, { value }]) => [name, value]));
}

export function writeParameters(exports: CoreExports, parameters: Parameters): void {
  const globals = globalsOf(exports);
  for (const [name, value] of Object.entries(parameters)) {
    const global = globals.get(name);
    if (!global) {
      const names = [...globals.keys()].join(', ');
      throw new EngineError(
        'bad-option',
        `There is no search parameter "${name}": choose from ${names}.`,
      );
    }
    if (!Number.isInteger(value) || value < 0 || value > MAX_PARAMETER) {
      const range = `a whole number from 0 to ${MAX_PARAMETER}`;
      throw new EngineError('bad-option', `The parameter ${name} must be ${range}, not ${value}.`);
    }
    global.value = value;
  }
}
