import { EngineError } from '../lib/engine/error.ts';
import { readWhole } from './input-file.ts';

/** The library sees only bytes, and a run has many weight files, so a refusal gets the path here. */
export async function withWeightFile<T>(
  path: string,
  use: (weights: Uint8Array) => T | Promise<T>,
): Promise<T> {
  try {
    return await use(readWhole(path));
  } catch (cause) {
    if (!(cause instanceof EngineError) || cause.code !== 'bad-weights') throw cause;
    throw new Error(`${path}: ${cause.message}`, { cause });
  }
}
