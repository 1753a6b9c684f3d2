import { createReadStream, readFileSync } from 'node:fs';
import { fileFailure } from './failure.ts';

const MEGABYTE = 2 ** 20;

/** `-` is standard input. It stops just past the limit, so an endless pipe is refused too. */
export async function readBytes(path: string, maxMb: number): Promise<Uint8Array> {
  try {
    const chunks: Buffer[] = [];
    let length = 0;
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      length += chunk.length;
      if (length > maxMb * MEGABYTE) throw new Error(`it is larger than ${maxMb} MB`);
      chunks.push(chunk);
    }
    return new Uint8Array(Buffer.concat(chunks));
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
