import { expect, test } from 'vitest';
import type { MatchGame } from '../../../cli/match/match-game.ts';
import { formatSummary } from '../../../cli/match/report.ts';
import { Scoreboard } from '../../../cli/match/scoreboard.ts';
import { sideFromFlags } from '../../../cli/match/side-flags.ts';

test('games are counted once, paired by index, and charged to the side at fault', () => {
  const sides = [sideFromFlags('a', 0, { ms: 25 }), sideFromFlags('b', 1, {})] as const;
  const common = { rule: 'renju', size: 15, openings: '', tolerance: 9, pause: 0 } as const;
  const scoreboard = new Scoreboard({ ...common, sides });
  const add = (index: number, winner: MatchGame['winner'], reason: MatchGame['reason']) =>
    scoreboard.add({
      index,
      winner,
      reason,
      opening: '',
      moves: '',
      black: 0,
      ms: [[10, 30], [5]],
    });
  add(3, 0, 'crash');
  add(0, 1, 'time');
  add(2, null, 'full-board');
  add(2, null, 'full-board');
  add(4, 0, 'illegal-move');
  add(5, 1, 'foul');

  expect(scoreboard.summary()).toMatchObject({
    ...{ games: 5, wins: 2, draws: 1, losses: 2, score: 0.5, pairs: [0, 0, 1, 1, 0] },
    sides: [
      { moves: 10, meanMs: 20, longestMs: 30, lateMoves: 5, timeLosses: 1, fouls: 1, crashes: 0 },
      { moves: 5, meanMs: 5, lateMoves: 0, crashes: 1, illegalMoves: 1, timeLosses: 0 },
    ],
  });
  expect(formatSummary(scoreboard.summary())).toMatch(/Elo +\+89 \[-\d+, \+\d+\]/);
});

test("one side's flag overrides the shared one, and only a side with no limit gets the default", () => {
  const flags = { nodes2: 3000, threads: 2, threads1: 1, info: { a: '1' }, info2: { a: '2' } };
  expect(sideFromFlags('a', 0, flags)).toEqual({
    command: 'a',
    ms: 200,
    threads: 1,
    info: { a: '1' },
  });
  expect(sideFromFlags('b', 1, flags)).toEqual({
    command: 'b',
    nodes: 3000,
    threads: 2,
    info: { a: '2' },
  });
});
