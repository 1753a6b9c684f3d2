import { expect, test } from 'vitest';
import { Info } from '../../../cli/protocol/info.ts';

function told(...settings: string[]) {
  const info = new Info();
  settings.forEach((setting) => info.set(setting));
  return info;
}

test.each([
  [[], { timeMs: 968 }],
  [['timeout_turn 200'], { timeMs: 184 }],
  [['timeout_turn 20'], { timeMs: 15 }],
  [['timeout_turn 30000'], { timeMs: 29_900 }],
  [['timeout_turn 0'], { timeMs: 1 }],
  [['max_node 5000', 'max_depth -1'], { nodes: 5000 }],
  [['max_node -1', 'max_depth 7'], { depth: 7 }],
  [['timeout_turn 200', 'timeout_match 0', 'time_left 5'], { timeMs: 184 }],
  [['timeout_turn 200', 'time_left 2147483647'], { timeMs: 184 }],
  [['time_left 9000', 'time_increment 50'], { clock: { remainingMs: 8900, incrementMs: 50 } }],
  [['timeout_match 9000', 'time_left -30'], { clock: { remainingMs: 1 } }],
])('%j limits a search to %j', (settings, limits) => {
  expect(told(...settings).limits(0)).toEqual(limits);
});

test('time already spent on a command comes off its search', () => {
  expect(told('timeout_turn 200').limits(50)).toEqual({ timeMs: 134 });
});

test('without time_left the engine keeps its own clock for each game', () => {
  const info = told('timeout_match 20000', 'time_increment 500');
  info.chargeMove(3000);
  expect(info.limits(0).clock?.remainingMs).toBe(17_400);
  info.resetClock();
  expect(info.limits(0).clock?.remainingMs).toBe(19_900);
});

test.each([
  [[], 32],
  [['hash_size 262144'], 256],
  [['hash_size 0'], 1],
  [['hash_size 1e12'], 1024],
])('%j gives a table of %i MB', (settings, hashMb) => {
  expect(told(...settings).resources(1)).toEqual({ threads: 1, hashMb });
});

test('thread_num overrides the flag', () => {
  expect([told().resources(3).threads, told('thread_num 1').resources(3).threads]).toEqual([3, 1]);
});
