import { expect, test } from 'vitest';
import { fnv1a } from '../../../lib/base/hash.ts';
import { Queue } from '../../../lib/base/queue.ts';

test('the hash gives the published values of FNV-1a, for text and for bytes', () => {
  expect(['', 'a', 'foobar'].map(fnv1a)).toEqual([0x811c9dc5, 0xe40c292c, 0xbf9cf968]);
  expect(fnv1a(new TextEncoder().encode('foobar'))).toBe(0xbf9cf968);
});

test('a queue runs one task at a time, and goes on after one fails', async () => {
  const queue = new Queue();
  const events: string[] = [];
  const first = queue.run(async () => {
    await new Promise((resolve) => setTimeout(resolve));
    events.push('first');
    throw new Error('refused');
  });
  const second = queue.run(() => events.push('second'));
  expect(queue.length).toBe(2);
  await queue.settled();
  await expect(first).rejects.toThrow('refused');
  expect([await second, events, queue.length]).toEqual([2, ['first', 'second'], 0]);
});
