import { expect, test } from 'vitest';
import { Tally } from './tally.ts';

test('through every trouble, nothing is lost and nothing false is shown', async () => {
  const tally = new Tally();
  for (let seed = 0; seed < 200; seed++) await tally.add(seed, { tables: 1, playMs: 8000 });
  expect(tally.failures).toEqual([]);
  // Otherwise the runs would prove little.
  for (const ending of ['five', 'agreement', 'resign', 'timeout', 'away'])
    expect(tally.endings[ending], ending).toBeGreaterThan(0);
});
