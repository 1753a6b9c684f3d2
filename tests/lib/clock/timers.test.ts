import { expect, test } from 'vitest';
import { realTimers, sleep } from '../../../lib/clock/timers.ts';
import { FakeTimers } from './fake-timers.ts';

test('fake timers run in order, at their own times, until they are cancelled', async () => {
  const timers = new FakeTimers(0);
  const seen: string[] = [];
  const note = (name: string) => () => void seen.push(`${name} ${timers.now()}`);
  timers.after(30, note('first'));
  timers.after(30, note('second'));
  timers.after(10, note('cancelled'))();
  const stop = timers.every(20, note('tick'));
  timers.after(50, stop);
  await timers.advance(100);
  expect(seen).toEqual(['tick 20', 'first 30', 'second 30', 'tick 40']);
  expect([timers.now(), timers.pending]).toEqual([100, 0]);
});

test('a fake clock follows a chain of sleeps, and gives up on one that is too long', async () => {
  const timers = new FakeTimers(0);
  await timers.until(sleep(timers, 10).then(() => sleep(timers, 5)));
  expect(timers.now()).toBe(15);
  await expect(timers.until(sleep(timers, 20), 10)).rejects.toThrow('Still waiting');
});

test('a real timer runs unless it is cancelled', async () => {
  const seen: string[] = [];
  realTimers.after(0, () => seen.push('kept'));
  realTimers.after(0, () => seen.push('cancelled'))();
  realTimers.every(1, () => seen.push('cancelled'))();
  await sleep(realTimers, 5);
  expect(seen).toEqual(['kept']);
});
