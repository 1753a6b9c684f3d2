import type { Readable } from 'node:stream';

export const MAX_LINE_LENGTH = 4096;

export interface LineListener {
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
  input.setEncoding('utf8');
  input.on('data', (chunk: string) => {
    const lines = (unfinished + chunk).split(/[\r\n]/);
    unfinished = (lines.pop() ?? '').slice(0, MAX_LINE_LENGTH + 1);
    lines.forEach(deliver);
  });
  input.on('end', () => {
    deliver(unfinished);
    listener.onEnd?.();
  });
}
