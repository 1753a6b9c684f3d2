import { afterEach, expect, test, vi } from 'vitest';
import { browserHost } from '../../../platform/browser/host.ts';

afterEach(() => void vi.unstubAllGlobals().useRealTimers());

/** A download that sends a byte every ten seconds, and then ends or hangs. */
async function download(bytes: number, ends: boolean) {
  vi.useFakeTimers();
  vi.stubGlobal('fetch', async (_: URL, { signal }: RequestInit) => {
    const body = new ReadableStream({
      start(stream) {
        signal?.addEventListener('abort', () => stream.error(signal.reason));
        for (let byte = 1; byte <= bytes; byte++)
          setTimeout(() => stream.enqueue(new Uint8Array([byte])), byte * 10_000);
        if (ends) setTimeout(() => stream.close(), bytes * 10_000);
      },
    });
    return new Response(body);
  });
  const outcome = browserHost.loadWeights().then((read) => [...read], String);
  await vi.advanceTimersByTimeAsync(60_000);
  return outcome;
}

test('a slow download is waited for', async () => {
  expect(await download(4, true)).toEqual([1, 2, 3, 4]);
});

test.each([0, 2])('a download that stalls after %i bytes fails', async (bytes) => {
  expect(await download(bytes, false)).toContain('it stalled');
});
