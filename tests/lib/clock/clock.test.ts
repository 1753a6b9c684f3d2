import { expect, test } from 'vitest';
import { isLow } from '../../../lib/clock/clock.ts';
import { isWithinLimits, TIME_PRESETS, type TimeControl } from '../../../lib/clock/time-control.ts';
import {
  checkTime,
  clocksAt,
  continueFrom,
  pause,
  resume,
  type Game,
} from '../../../lib/game/game.ts';
import { undo } from '../../../lib/game/history.ts';
import { play, refusalOf, start } from '../game/play.ts';

const SUDDEN: TimeControl = { kind: 'sudden-death', initialMs: 10_000 };
const INCREMENT: TimeControl = { kind: 'increment', initialMs: 10_000, incrementMs: 2000 };
const PER_MOVE: TimeControl = { kind: 'per-move', moveMs: 5000 };

const remaining = (game: Game, now: number) => clocksAt(game, now).map((each) => each.remainingMs);

test.each([
  [SUDDEN, 7000],
  [INCREMENT, 9000],
  [PER_MOVE, 5000],
  [{ kind: 'none' } as const, Infinity],
])('a move of 3 s under %j leaves %d, beside a different clock', (control, left) => {
  const game = play(start({ clocks: [control, SUDDEN] }), 'h8', { now: 3000 });
  expect(clocksAt(game, 4000)).toEqual([
    { remainingMs: left, usedMs: 3000 },
    { remainingMs: 9000, usedMs: 1000 },
  ]);
});

test('the game is lost at zero, however late anyone looks', () => {
  const game = start({ clocks: [SUDDEN, SUDDEN] });
  expect(checkTime(game, 9999)).toBe(game);
  expect(refusalOf(game, 'h8', { now: 10_000 })?.code).toBe('out-of-time');
  const lost = checkTime(game, 500_000);
  expect(lost.result).toEqual({ reason: 'timeout', winner: 1 });
  expect(clocksAt(lost, 900_000)[0]).toEqual({ remainingMs: 0, usedMs: 10_000 });
  expect(remaining(undo(lost, 900_000), 900_000)).toEqual([10_000, 10_000]);
});

test('a pause stops the clock and the moves', () => {
  const paused = pause(start({ clocks: [SUDDEN, SUDDEN] }), 1000);
  expect(checkTime(paused, 60_000)).toBe(paused);
  expect(refusalOf(paused, 'h8')?.code).toBe('paused');
  expect(play(paused, 'resign').result?.reason).toBe('resign');
  expect(remaining(resume(paused, 60_000), 61_000)).toEqual([8000, 10_000]);
});

test('undo and redo restore the clocks', () => {
  const first = play(start({ clocks: [INCREMENT, INCREMENT] }), 'h8', { now: 3000 });
  const second = play(first, 'i9', { now: 8000 });
  expect(remaining(undo(second, 9000), 9000)).toEqual([9000, 10_000]);
  expect(remaining(continueFrom(second, 50_000), 50_000)).toEqual([9000, 7000]);
});

test('three opening stones earn one increment, and a clock stays with its seat', () => {
  const game = play(start({ opening: 'swap', clocks: [INCREMENT, PER_MOVE] }), 'a1 b1 c1 swap');
  expect(remaining(game, 1000)).toEqual([11_000, 5000]);
});

test('offering a draw does not renew a limit per move', () => {
  const game = play(start({ clocks: [PER_MOVE, PER_MOVE] }), 'offer-draw', { now: 4000 });
  expect(remaining(game, 4500)).toEqual([500, 5000]);
});

test('a system clock that is set back gives no time', () => {
  const game = play(start({ clocks: [SUDDEN, SUDDEN] }), 'h8', { now: 3000 });
  expect(remaining(play(game, 'i9', { now: -60_000 }), 3000)).toEqual([7000, 10_000]);
});

test('time is low in the last quarter, and at most the last 20 s', () => {
  const at = (remainingMs: number, control: TimeControl) =>
    isLow({ remainingMs, usedMs: 0 }, control);
  const long: TimeControl = { kind: 'sudden-death', initialMs: 600_000 };
  expect([at(2501, SUDDEN), at(2500, SUDDEN)]).toEqual([false, true]);
  expect([at(20_001, long), at(20_000, long)]).toEqual([false, true]);
  expect(at(Infinity, { kind: 'none' })).toBe(false);
});

test('every preset is within the limits', () => {
  expect(TIME_PRESETS.filter((preset) => !isWithinLimits(preset))).toEqual([]);
});
