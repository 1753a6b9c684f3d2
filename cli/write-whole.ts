import { chmodSync, mkdirSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileFailure } from './failure.ts';

/**
 * Replaces a file whole or not at all, even if the disk fills or the process is killed. A symbolic
 * link is followed, the file keeps its permissions, and missing folders are made.
 */
export function writeWhole(path: string, contents: string | NodeJS.ArrayBufferView): void {
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe, such as /dev/stdout, has no contents to protect and must stay what it is.
    if (old && !old.isFile()) return writeFileSync(path, contents);
    // A rename would replace even a file that may not be written, so that is tried first.
    if (old) writeFileSync(path, '', { flag: 'a' });
    const target = old ? realpathSync(path) : path;
    const draft = `${target}.${process.pid}.part`;
    mkdirSync(dirname(target), { recursive: true });
    try {
      writeFileSync(draft, contents, { flush: true, mode: old?.mode });
      if (old) chmodSync(draft, old.mode);
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw fileFailure('write', path, error);
  }
}
