import { expect, test } from 'vitest';
import { loadGame, MAX_SAVED_ACTIONS, saveGame } from '../../../lib/game/save.ts';
import { play, start } from './play.ts';

const saved = saveGame(play(start(), 'h8 i9', { now: 500 }));
const [first, second] = saved.log;

test('version 1 stays readable', () => {
  const text = `{"version":1,
    "settings":{"rule":"renju","size":15,"opening":"centre","fouls":"claimed","starter":1,"setUp":"",
      "clocks":[{"kind":"none"},{"kind":"increment","initialMs":60000,"incrementMs":1000}]},
    "log":[{"seat":1,"action":{"type":"place","point":"h8"},"atMs":2500}],
    "stopwatch":{"running":false,"elapsedMs":3000}}`;
  expect(loadGame(JSON.parse(text))).toMatchObject({
    ok: true,
    value: { moves: ['h8'], black: 1, clocks: [{ usedMs: 0 }, { remainingMs: 58_500 }] },
  });
});

test.each([
  ['malformed', 'its start', null],
  ['newer-version', 'newer format (2)', { version: 2 }],
  ['malformed', 'settings.rule', { ...saved, settings: { ...saved.settings, rule: 'go' } }],
  ['bad-settings', 'not 99', { ...saved, settings: { ...saved.settings, size: 99 } }],
  ['malformed', 'log.1.action', { ...saved, log: [first, { ...second, action: {} }] }],
  ['malformed', 'back in time', { ...saved, log: [first, { ...second, atMs: 1 }] }],
  ['malformed', '6000', { ...saved, log: Array(MAX_SAVED_ACTIONS + 1).fill(first) }],
  ['illegal-action', 'Action 2', { ...saved, log: [first, { ...first, seat: 1 }] }],
])('a bad record is refused as %s, naming "%s"', (code, cause, data) => {
  expect(loadGame(data)).toEqual({
    ok: false,
    error: { code, message: expect.stringContaining(cause) },
  });
});
