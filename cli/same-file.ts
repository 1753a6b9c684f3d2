import { fstatSync, statSync } from 'node:fs';

/** A path, or the descriptor of an open file such as standard input. */
type File = string | number;

/** The same for every path and link to a file. Undefined for a device, a pipe or a missing file. */
function identityOf(file: File): string | undefined {
  try {
    const options = { bigint: true } as const;
    const stats = typeof file === 'number' ? fstatSync(file, options) : statSync(file, options);
    return stats.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}

/** Throws if writing the output would change the input. */
export function refuseToOverwrite(input: File, output: File): void {
  const identity = identityOf(input);
  if (identity === undefined || identity !== identityOf(output)) return;
  const name = typeof output === 'string' ? output : 'Standard output';
  throw new Error(`${name} is the file that is being read; write to another.`);
}
