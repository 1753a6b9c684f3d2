import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { readLines } from '../../cli/lines.ts';

const SCRIPT = '\ufeffSTART 15\r\nINFO folder 五子\r\nBEGIN';

test.each([
  ['UTF-8', Buffer.from(SCRIPT)],
  ['UTF-16', Buffer.from(SCRIPT, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(SCRIPT, 'utf16le').swap16()],
])('a script in %s is read, though it arrives cut within a character', async (_, bytes) => {
  const lines: string[] = [];
  const input = Readable.from([bytes.subarray(0, 27), bytes.subarray(27)]);
  await new Promise<void>((onEnd) =>
    readLines(input, { onLine: (line) => lines.push(line), onEnd }),
  );
  expect(lines).toEqual(['START 15', 'INFO folder 五子', 'BEGIN']);
});
