import { expect, test } from 'vitest';
import { decode, encode } from '../../../../web/base/storage/kind.ts';
import { PLAYED_GAMES } from '../../../../web/model/games/game-store.ts';
import { isAtStake, scoreAfter, standingOf } from '../../../../web/model/games/played-game.ts';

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
  const record = decode(PLAYED_GAMES, stored);
  if (typeof record === 'string') throw new Error(record);
  return record.value;
}

test('a record of version 1 is read, and written back the same', () => {
  expect(read(STORED).game.moves).toEqual(['h8']);
  expect(encode(PLAYED_GAMES, read(STORED))).toEqual(STORED);
});

test.each([
  ['nothing', null],
  ['an unknown level', { ...STORED, participants: [{ kind: 'person' }, { kind: 'engine' }] }],
  ['an illegal move', withLog([{ seat: 0, action: { type: 'place', point: 'a1' }, atMs: 0 }])],
])('%s is damage', (_, stored) => {
  expect(decode(PLAYED_GAMES, stored)).toBe('damaged');
});

test('a newer record or game is not damage', () => {
  expect(decode(PLAYED_GAMES, { version: 2 })).toBe('newer');
  expect(decode(PLAYED_GAMES, { ...STORED, game: { version: 2 } })).toBe('newer');
});

test('a game is at stake from the first move of a person until it ends and is scored', () => {
  const resigned = read(withLog([{ seat: 1, action: { type: 'resign' }, atMs: 0 }]));
  expect([read(withLog([])), read(STORED), resigned].map(isAtStake)).toEqual([false, true, false]);
  expect(scoreAfter(resigned)).toEqual([2, 0.5]);
});

test('a game that version 1 counted and then played on is practice', () => {
  expect([STORED, { ...STORED, counted: true }].map(read).map(standingOf)).toEqual([
    'rated',
    'practice',
  ]);
});
