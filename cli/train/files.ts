import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileFailure } from '../failure.ts';

/** A file appears whole or not at all, so a run can be killed at any moment. */
export function writeWhole(path: string, contents: string | NodeJS.ArrayBufferView): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.part`, contents, { flush: true });
    renameSync(`${path}.part`, path);
  } catch (error) {
    throw fileFailure('write', path, error);
  }
}
