import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planTime } from '../../../lib/engine/time-plan.ts';

test('a move never takes more than its own limit or half the clock', () => {
  const ms = fc.nat(1_000_000);
  const property = fc.property(ms, ms, ms, (timeMs, remainingMs, incrementMs) => {
    const { hardMs } = planTime({ timeMs, clock: { remainingMs, incrementMs } });
    expect(hardMs).toBeLessThanOrEqual(Math.min(timeMs, remainingMs / 2));
    expect(hardMs).toBeGreaterThanOrEqual(0);
  });
  fc.assert(property, { seed: 1 });
});

test('a changing move or a falling score gets more of the clock', () => {
  const { softMs } = planTime({ clock: { remainingMs: 60_000 } });
  expect(softMs(0, 0)).toBeGreaterThan(softMs(5, 0));
  expect(softMs(5, 80)).toBeGreaterThan(softMs(5, 0));
});

test('an increment is spent', () => {
  const share = (incrementMs: number) => planTime({ clock: { remainingMs: 60_000, incrementMs } });
  expect(share(2000).softMs(2, 0)).toBeGreaterThan(share(0).softMs(2, 0) + 1000);
});
