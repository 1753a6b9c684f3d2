import { expect, test } from 'vitest';
import { formatRemaining, formatUsed } from '../../../../web/parts/game/clock-face.ts';

test.each([
  [0, '0:00.0'],
  [1, '0:00.1'],
  [9_950, '0:10.0'],
  [59_001, '1:00'],
  [3_725_000, '1:02:05'],
])('%i ms left reads %s', (ms, face) => {
  expect(formatRemaining(ms)).toBe(face);
});

test('time used counts whole seconds', () => {
  expect(formatUsed(59_999)).toBe('0:59');
});
