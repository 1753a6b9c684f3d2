import { expect, test } from 'vitest';
import { decodeGames, encodeGames, type TrainingGame } from '../../../cli/arena/game-file.ts';
import { randomStream } from '../../../cli/arena/random.ts';
import { targetsOf } from '../../../cli/arena/targets.ts';
import { SampleSet } from '../../../cli/train/samples.ts';
import { afterTrial, nextTrial } from '../../../cli/tune/spsa.ts';

const turn = (played: number, ...choices: [number, number][]) => ({
  played,
  choices: choices.map(([cell, score]) => ({ cell, score })),
  nodes: choices.length > 0 ? 1024 : 0,
});
const turns = [
  turn(200),
  turn(201, [201, 0], [205, -25]),
  turn(202, [202, 0]),
  turn(203, [203, 29_995]),
];
const game: TrainingGame = { rule: 'caro', size: 20, result: 'white', turns };
const fileOf = (...games: TrainingGame[]) => new Uint8Array(encodeGames(games).buffer);

test('games read back as they were written', () => {
  expect(decodeGames(fileOf(game, game), 'f')).toEqual([game, game]);
});

test.each([
  ['ends early', fileOf(game).subarray(0, -2)],
  ['is impossible', fileOf({ ...game, turns: [turn(200), turn(200)] })],
  ['is impossible', fileOf({ ...game, turns: [turn(200, [3, 0])] })],
  ['has version 9', fileOf(game).fill(9, 2, 3)],
  ['checksum is wrong', fileOf(game).map((byte, at, all) => byte ^ +(at === all.length - 5))],
  ['has version 0', Uint8Array.of(0x57, 0x5a, 0, 0)],
  ['is not a file of training games', Buffer.from('h8 i9')],
])('a file is refused when it %s', (fault, file) => {
  expect(() => decodeGames(file, 'f')).toThrow(fault);
});

test('a win raises the targets before it, but not across a move that the search did not score', () => {
  expect([...targetsOf(turns)].slice(1)).toEqual([0.625, 0.25, 1]);
  expect([...targetsOf(turns.with(2, turn(202, [300, 0])))].slice(1)).toEqual([0.5, 0.5, 1]);
});

test('a sample sets up its position, and prefers moves by their scores', () => {
  const set = new SampleSet(20);
  set.add(game);
  const calls: unknown[] = [];
  const log =
    (name: string) =>
    (...values: unknown[]) =>
      calls.push([name, ...values]);
  const [beginPosition, setStone, preferMove, learn] = ['begin', 'stone', 'prefer', 'learn'].map(
    log,
  );
  expect(set.samples).toHaveLength(3);
  set.present(set.samples[0], { beginPosition, setStone, preferMove, learn });
  expect(calls).toEqual([
    ['begin', 20],
    ['stone', 200, 0],
    ['prefer', 201, 63],
    ['prefer', 205, 23],
    ['learn', 1, expect.closeTo(0.625, 4), 0, true],
  ]);
});

test('a sample may follow a slip only if no search approved of the last move', () => {
  const set = new SampleSet(20);
  set.add({ ...game, turns: turns.with(2, turn(202, [300, 0])) });
  const slips: boolean[] = [];
  const board = {
    beginPosition() {},
    setStone() {},
    preferMove() {},
    learn: (...values: unknown[]) => slips.push(values[3] as boolean),
  };
  for (const sample of set.samples) set.present(sample, board);
  expect(slips).toEqual([true, false, true]);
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
