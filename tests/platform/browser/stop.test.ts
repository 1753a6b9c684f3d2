import { afterEach, expect, test, vi } from 'vitest';
import { watchStop } from '../../../platform/browser/stop.ts';

afterEach(() => {
  vi.unstubAllGlobals();
});

test.each([0.5, 4, 10])('a revoked URL is seen within 50 ms where a poll takes %s ms', (pollMs) => {
  let now = 0;
  let revokedAt = 0;
  vi.stubGlobal('performance', { now: () => now });
  vi.stubGlobal(
    'XMLHttpRequest',
    class {
      status = 0;
      open(_method: string, url: string) {
        this.status = url === 'blob:search' && now >= revokedAt ? 404 : 200;
      }
      send() {
        now += pollMs;
      }
    },
  );
  for (let after = 0; after < 300; after += 7) {
    const shouldStop = watchStop('blob:search');
    revokedAt = now + after;
    while (!shouldStop()) now += 1;
    expect(now).toBeGreaterThanOrEqual(revokedAt);
    expect(now - revokedAt).toBeLessThan(50);
  }
});
