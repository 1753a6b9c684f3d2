import { expect, test } from 'vitest';
import { decodeGames, encodeGames } from '../../../cli/arena/game-file.ts';
import { randomStream } from '../../../cli/arena/random.ts';
import { targetsOf } from '../../../cli/train/samples.ts';
import { afterTrial, nextTrial } from '../../../cli/tune/spsa.ts';

const game = (best: number[]) => ({
  rule: 'renju' as const,
  size: 15,
  cells: Uint16Array.of(200, 201, 202),
  best: Uint16Array.from(best),
  scores: Int16Array.of(0, -0, 29_995),
});

test('games read back as they were written, and a cut file is refused', () => {
  const games = [game([0, 201, 202]), { ...game([0, 0, 5]), scores: Int16Array.of(-7, 0, 7) }];
  const file = new Uint8Array(encodeGames(games).buffer);
  expect(decodeGames(file)).toEqual(games);
  expect(decodeGames(file.subarray(0, -2))).toBeUndefined();
});

test('a win raises the targets before it, but not across an exploratory move', () => {
  const [first, second, third] = targetsOf(game([200, 201, 202]));
  expect([first > 0.5, second < 0.5, third]).toEqual([true, true, 1]);
  expect([...targetsOf(game([200, 300, 202]))]).toEqual([0.5, 0.5, 1]);
});

test('SPSA climbs to the best value', () => {
  const random = randomStream(1, 'test');
  const start = { margin: 100 };
  const strength = ({ margin }: Record<string, number>) => -Math.abs(margin - 160) / 50;
  let values: Record<string, number> = start;
  for (let round = 0; round < 200; round++) {
    const trial = nextTrial(values, start, random);
    values = afterTrial(values, trial, strength(trial.plus) - strength(trial.minus), round / 200);
  }
  expect(values.margin).toBeCloseTo(160, -1);
});
