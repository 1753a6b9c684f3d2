import { existsSync } from 'node:fs';
import * as v from 'valibot';
import { readWhole } from './input-file.ts';

interface StateFormat<T> {
  /** What the file is the state of, such as "a training run". */
  readonly of: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, T>;
}

const versioned = v.object({ version: v.number() });

/** The JSON from which a long command resumes, or undefined before it has saved any. */
export function readSavedState<T>(path: string, format: StateFormat<T>): T | undefined {
  if (!existsSync(path)) return undefined;
  const text = new TextDecoder().decode(readWhole(path));
  let version: number;
  try {
    const json: unknown = JSON.parse(text);
    ({ version } = v.parse(versioned, json));
    if (version <= format.version) return v.parse(format.schema, json);
  } catch (cause) {
    throw new Error(`${path} is damaged, or is not the state of ${format.of}.`, { cause });
  }
  throw new Error(
    `${path} has version ${version}, and this program reads up to ${format.version}.`,
  );
}
