import type { Readable } from 'node:stream';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

export const MAX_LINE_LENGTH = 4096;

interface LineListener {
  /** A trimmed line that is not empty. Beyond the limit, only its start is kept. */
  onLine(text: string, isTooLong: boolean): void;
  onEnd?(): void;
}

/** Unlike node:readline, this holds a bounded amount of a line that never ends. */
export function readLines(input: Readable, listener: LineListener): void {
  let unfinished = '';
  const deliver = (line: string): void => {
    const text = line.slice(0, MAX_LINE_LENGTH).trim();
    if (text !== '') listener.onLine(text, line.length > MAX_LINE_LENGTH);
  };
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  input.on('data', (chunk: Uint8Array) => {
    // A script that Windows PowerShell saved is in UTF-16, and starts with a mark that says so.
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    const lines = (unfinished + decoder.decode(chunk, { stream: true })).split(/[\r\n]/);
    unfinished = (lines.pop() ?? '').slice(0, MAX_LINE_LENGTH + 1);
    lines.forEach(deliver);
  });
  input.on('end', () => {
    deliver(unfinished);
    listener.onEnd?.();
  });
}
