import { createReadStream, readFileSync, statSync } from 'node:fs';
import { fileFailure } from './failure.ts';

const MEGABYTE = 2 ** 20;

const viewOf = ({ buffer, byteOffset, length }: Buffer): Uint8Array =>
  new Uint8Array(buffer, byteOffset, length);

/** `-` is standard input. It stops just past the limit, so an endless pipe is refused too. */
export async function readBytes(path: string, maxMb: number): Promise<Uint8Array> {
  const check = (length: number): void => {
    if (length > maxMb * MEGABYTE) throw new Error(`it is larger than ${maxMb} MB`);
  };
  try {
    const size = path === '-' ? 0 : statSync(path).size;
    check(size);
    if (size > 0) return viewOf(readFileSync(path));
    // Only the part that is filled takes memory. Joining the chunks afterwards would take double.
    const bytes = new Uint8Array(maxMb * MEGABYTE);
    let length = 0;
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      check(length + chunk.length);
      bytes.set(chunk, length);
      length += chunk.length;
    }
    return bytes.subarray(0, length);
  } catch (error) {
    throw fileFailure('read', path, error);
  }
}

/** For a file that Wuzi wrote itself, whose size needs no limit. */
export function readWhole(path: string): Uint8Array<ArrayBuffer> {
  try {
    return new Uint8Array(readFileSync(path));
  } catch (error) {
    throw fileFailure('read', path, error);
  }
}
