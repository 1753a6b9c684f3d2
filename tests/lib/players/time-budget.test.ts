import { expect, test } from 'vitest';
import { afterStep, afterThinking, startingClock } from '../../../lib/clock/clock.ts';
import { TIME_PRESETS, type TimeControl } from '../../../lib/clock/time-control.ts';
import { timeBudgetMs } from '../../../lib/players/time-budget.ts';

const TIGHT: TimeControl[] = [
  { kind: 'sudden-death', initialMs: 10_000 },
  { kind: 'increment', initialMs: 1000, incrementMs: 5000 },
  { kind: 'per-move', moveMs: 1000 },
];
const DELAY_MS = 25;

test.each([...TIME_PRESETS.slice(1), ...TIGHT])(
  '%j lasts until the largest board is full',
  (control) => {
    let clock = startingClock(control);
    for (let empty = 22 * 22; empty > 0; empty -= 2) {
      clock = afterThinking(clock, timeBudgetMs(clock, control, empty) + DELAY_MS);
      expect(clock.remainingMs).toBeGreaterThan(0);
      clock = afterStep(clock, control, true);
    }
  },
);
