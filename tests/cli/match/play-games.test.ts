import { expect, test } from 'vitest';
import type { MatchGame } from '../../../cli/match/match-game.ts';
import { playGames } from '../../../cli/match/play-games.ts';
import type { MatchSettings, SideSettings } from '../../../cli/match/settings.ts';
import { parsePosition } from '../../../lib/rules/notation.ts';
import { scratchFile } from '../run-wuzi.ts';
import { expectAllEnded, linesOf, loggedPids, mock } from './mocks.ts';

interface Match extends Partial<MatchSettings> {
  opening?: string;
  indices?: number[];
  limits?: Partial<SideSettings>;
}

async function play(first: string, second: string, match: Match = {}) {
  const { opening = 'h8i9h7', indices = [0], limits, ...rest } = match;
  const settings: MatchSettings = {
    ...{ rule: 'freestyle', size: 15, openings: '', tolerance: 0, pause: 0 },
    sides: [
      { command: first, info: {}, ...limits },
      { command: second, info: {} },
    ],
    ...rest,
  };
  const parsed = parsePosition(opening, settings.size);
  if (!parsed.ok) throw new Error(`Bad opening ${opening}`);
  const book = { id: '', length: 1, forPair: () => ({ text: opening, position: parsed.value }) };
  const games: MatchGame[] = [];
  const { signal } = new AbortController();
  const onGame = (game: MatchGame) => games.push(game);
  await playGames({ settings, book, indices, concurrency: 1, signal, onGame });
  return games;
}

test('a pair swaps colours, on one process that is told its limits before START', async () => {
  const log = scratchFile('log');
  const limits = {
    clock: 90_000,
    increment: 7,
    nodes: 3000,
    depth: 4,
    threads: 2,
    info: { a: 'b' },
  };
  const games = await play(mock('row', log), mock('loser'), { indices: [0, 1], limits });
  expect(games).toMatchObject([
    { black: 0, winner: 0, reason: 'five', moves: 'o1a15m1b15k1c15i1d15g1e15' },
    { black: 1, winner: 0, reason: 'five', moves: 'a15o1b15m1c15k1d15i1e15' },
  ]);
  expect(games[1].ms.map((times) => times.length)).toEqual([5, 4]);
  expect(linesOf(log).slice(1, 17)).toEqual([
    ...['INFO rule 0', 'INFO timeout_turn 90000', 'INFO timeout_match 90000'],
    ...['INFO time_increment 7', 'INFO max_node 3000', 'INFO max_depth 4', 'INFO thread_num 2'],
    ...['INFO a b', 'START 15', 'INFO time_left 90000'],
    ...['BOARD', '7,7,1', '8,6,2', '7,8,1', '14,14,2', 'DONE'],
  ]);
  expect(linesOf(log)).toContain('TURN 12,14');
  expect(linesOf(log).at(-1)).toBe('END');
  expect(loggedPids(log)).toHaveLength(1);
  await expectAllEnded(log);
});

test.each([
  ['say:7,7', 'illegal-move', 'played on the stone at h8'],
  ['say:15,0', 'illegal-move', 'answered "15,0"'],
  ['say:ERROR', 'illegal-move', 'answered "ERROR"'],
  ['say:-1,-1', 'illegal-move', 'passed'],
  ['crash', 'crash', 'exited with code 3'],
])('%s loses by %s', async (behaviour, reason, detail) => {
  expect(await play(mock(behaviour), mock('loser'))).toMatchObject([{ winner: 1, reason, detail }]);
});

test.each([{ ms: 20 }, { clock: 20 }])('silence loses on time under %o', async (limits) => {
  const log = scratchFile('log');
  const games = await play(mock('silent', log), mock('loser'), { indices: [0, 1], limits });
  expect(games).toMatchObject(Array(2).fill({ winner: 1, reason: 'time' }));
  expect(loggedPids(log)).toHaveLength(2);
  await expectAllEnded(log);
});

test('a foul loses under renju', async () => {
  const match = { rule: 'renju', opening: 'f8g8h6h7/a1c1/b' } as const;
  const games = await play(mock('say:7,7'), mock('loser'), match);
  expect(games).toMatchObject([{ winner: 1, reason: 'foul', moves: 'h8' }]);
});

test('two passes draw under renju', async () => {
  const games = await play(mock('say:-1,-1'), mock('say:-1,-1'), { rule: 'renju' });
  expect(games).toMatchObject([{ winner: null, reason: 'passes', moves: 'passpass' }]);
});

test('six in a row does not win under standard, and the move limit draws', async () => {
  const match = { rule: 'standard', opening: 'e8f8g8i8j8/a1/b', maxMoves: 7 } as const;
  const games = await play(mock('say:7,7'), mock('loser'), match);
  expect(games).toMatchObject([{ winner: null, reason: 'move-limit', moves: 'h8' }]);
});

test('a full board draws, and SUGGEST is answered with PLAY', async () => {
  const opening = 'a1b1e1c2d2a3b3e3c4d4a5b5/c1d1a2b2e2c3d3a4b4e4c5/w';
  const games = await play(mock('suggest'), mock('suggest'), { size: 5, opening });
  expect(games).toMatchObject([{ winner: null, reason: 'full-board', moves: 'd5e5' }]);
});

test('an engine that cannot start ends the match, and its opponent with it', async () => {
  const log = scratchFile('log');
  await expect(play(mock('refuse', log), mock('row', log))).rejects.toThrow(
    'did not start: it answered "ERROR unsupported size".',
  );
  await expectAllEnded(log);
});
