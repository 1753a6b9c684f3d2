import { expect, test } from 'vitest';
import {
  decodeRecord,
  encodeRecord,
  isAtStake,
  ratedOutcome,
  scoreAfter,
} from '../../../../web/model/games/played-game.ts';

/** As version 1 stored it. Every later version must go on reading this. */
const STORED = {
  version: 1,
  id: '0mhx3k2a1abcd',
  revision: 2,
  startedAt: 1_800_000_000_000,
  participants: [{ kind: 'person' }, { kind: 'engine', opponent: 3, thinkSeconds: 1 }],
  earlierScore: [1, 0.5],
  helped: false,
  counted: false,
  game: {
    version: 1,
    settings: {
      rule: 'renju',
      size: 15,
      opening: 'centre',
      fouls: 'blocked',
      clocks: [{ kind: 'none' }, { kind: 'none' }],
      starter: 0,
      setUp: '',
    },
    log: [{ seat: 0, action: { type: 'place', point: 'h8' }, atMs: 900 }],
    stopwatch: { running: false, elapsedMs: 1500 },
  },
};

const withLog = (log: unknown[]) => ({ ...STORED, game: { ...STORED.game, log } });

function read(stored: unknown) {
  const record = decodeRecord(stored);
  if (typeof record === 'string') throw new Error(record);
  return record;
}

test('a record of version 1 is read, and written back the same', () => {
  expect(read(STORED).game.moves).toEqual(['h8']);
  expect(encodeRecord(read(STORED))).toEqual(STORED);
});

test.each([
  ['nothing', null],
  ['an unknown level', { ...STORED, participants: [{ kind: 'person' }, { kind: 'engine' }] }],
  ['an illegal move', withLog([{ seat: 0, action: { type: 'place', point: 'a1' }, atMs: 0 }])],
])('%s is damage', (_, stored) => {
  expect(decodeRecord(stored)).toBe('damaged');
});

test('a newer record or game is not damage', () => {
  expect(decodeRecord({ version: 2 })).toBe('newer');
  expect(decodeRecord({ ...STORED, game: { version: 2 } })).toBe('newer');
});

test('a game is at stake from the first move of a person until it ends and is scored', () => {
  const resigned = read(withLog([{ seat: 1, action: { type: 'resign' }, atMs: 0 }]));
  expect([read(withLog([])), read(STORED), resigned].map(isAtStake)).toEqual([false, true, false]);
  expect(scoreAfter(resigned)).toEqual([2, 0.5]);
});

test('a game given up is a rated loss, and a win with help is not rated', () => {
  const outcome = (seat: number, helped: boolean) =>
    ratedOutcome(read({ ...withLog([{ seat, action: { type: 'abandon' }, atMs: 0 }]), helped }));
  expect(outcome(0, true)).toEqual({ opponent: 3, points: 0 });
  expect(outcome(1, false)).toEqual({ opponent: 3, points: 1 });
  expect(outcome(1, true)).toBeUndefined();
  expect(ratedOutcome(read(STORED))).toBeUndefined();
});
