import { expect, test, vi } from 'vitest';
import { EngineSlot, type Resources } from '../../../cli/protocol/engine-slot.ts';
import type { Engine } from '../../../lib/engine/api.ts';

const fakeEngine = ({ threads }: Resources) => ({ threads, dispose: vi.fn() }) as unknown as Engine;

test('the old engine plays until the new one is ready, and only the last request starts one', async () => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const start = vi.fn(async (resources: Resources) => {
    if (resources.threads > 1) await released;
    return fakeEngine(resources);
  });
  const slot = await EngineSlot.open(start, { threads: 1, hashMb: 32 });
  slot.request({ threads: 2, hashMb: 32 });
  slot.request({ threads: 3, hashMb: 32 });
  const old = await slot.take(1);
  expect(old.threads).toBe(1);
  release();
  expect((await slot.take()).threads).toBe(3);
  expect(old.dispose).toHaveBeenCalledOnce();
  expect(start).toHaveBeenCalledTimes(2);
});

test('a request that is withdrawn starts nothing', async () => {
  const start = vi.fn(async (resources: Resources) => fakeEngine(resources));
  const slot = await EngineSlot.open(start, { threads: 1, hashMb: 32 });
  slot.request({ threads: 2, hashMb: 32 });
  slot.request();
  await new Promise(setImmediate);
  expect([(await slot.take()).threads, start.mock.calls.length]).toEqual([1, 1]);
});

test('an engine that fails to start is reported once, and the old one stays', async () => {
  const start = vi.fn(async (resources: Resources) => fakeEngine(resources));
  const slot = await EngineSlot.open(start, { threads: 1, hashMb: 32 });
  start.mockRejectedValueOnce(new Error('Out of memory.'));
  slot.request({ threads: 2, hashMb: 1024 });
  await expect(slot.take()).rejects.toThrow('Out of memory.');
  expect((await slot.take()).threads).toBe(1);
});
