import { expect, test } from 'vitest';
import type { Action } from '../../../../lib/game/action.ts';
import type { OpeningRule } from '../../../../lib/game/opening-rule.ts';
import { LocalSession } from '../../../../web/model/games/local-session.svelte.ts';
import { createPersonPlayer } from '../../../../web/model/players/player.ts';
import {
  narrateLastTurn,
  narrateResult,
  narrateStep,
} from '../../../../web/model/wording/narrate.ts';
import { explainRefusal } from '../../../../web/model/wording/refusal.ts';
import { FakeBrowser, unplayed } from '../../fakes.ts';

/** Actions, or `?text` to expect it of the status and `!text` of a refusal. */
function follow(settings: Parameters<typeof unplayed>[1], script: readonly string[]) {
  const tab = new FakeBrowser().openTab();
  const players = [createPersonPlayer(), createPersonPlayer()] as const;
  const session = new LocalSession(tab, unplayed(tab.timers.now(), settings), players);
  session.open();
  for (const line of script) {
    const { game, step, refusal } = session;
    const status = step
      ? [...narrateLastTurn(game, (seat) => `Player ${seat + 1}`), narrateStep(game, step)].join(
          ' ',
        )
      : narrateResult(game, game.result!);
    if (line.startsWith('?')) expect(status).toContain(line.slice(1));
    else if (line.startsWith('!')) expect(explainRefusal(refusal!)).toContain(line.slice(1));
    else for (const word of line.split(' ')) session.input(actionOf(word, session.step!.kind));
  }
  return session.game;
}

function actionOf(word: string, step: string) {
  if (/^\d/.test(word)) return { type: 'declare', count: Number(word) } as Action;
  if (!/\d/.test(word)) return { type: word } as Action;
  return { type: step === 'offer' || step === 'choose' ? step : 'place', point: word } as Action;
}

test.each<[OpeningRule, string[]]>([
  ['centre', ['a1', '!must go on the centre', 'h8 a1']],
  ['pro', ['h8 h9 j10', '!outside the central 5×5', 'k8 a1']],
  ['long-pro', ['h8 h9 k8', '!outside the central 7×7', 'l8 a1']],
  ['swap', ['c3', '?Place stone 2, white', 'd4 e6 a1', '!Make your choice', 'swap a1']],
  ['swap2', ['h8 i9 j7 add-two c3 d4 swap', '?Player 1 took White', 'a1']],
  [
    'rif',
    [
      'h8 h10',
      '!within the central 3×3',
      'h9 h10 keep h7 g8 i8',
      '!i8 is symmetric to g8',
      'g9 a1',
      '!not one of the moves on offer',
      'g9 a1',
    ],
  ],
  ['yamaguchi', ['h8 h9 i9 3 swap g7', '?fifth move 1 of 3', 'i8 i7 j8 i7 a1']],
  ['soosyrv-8', ['h8 h9 i9 keep g7 2 swap i8 i7 i8 a1']],
  [
    'taraguchi-10',
    [
      'h8 swap h9 keep i9 keep g7 offer-ten',
      'i8 i7 j8 j9 j10 g9 f8 g8 i10 g10',
      '?Keep one',
      'i8 a1',
    ],
  ],
])('%s is guided step by step', (opening, script) => {
  const { position, offers } = follow({ rule: 'renju', opening }, script);
  expect([position.stones.get('a1'), position.toMove, offers]).toEqual(['white', 'black', []]);
});

const FOUL = { rule: 'renju', opening: 'free', setUp: 'h8 a1 i8 c1 j9 e1 j10 g1' } as const;

test.each([
  [{ ...FOUL, fouls: 'loses' }, ['j8', '?Black fouled at j8: double three']],
  [
    { size: 5, setUp: 'a1b1e1c2d2a3b3e3c4d4a5b5/c1d1a2b2e2c3d3a4b4e4/w' },
    ['c5', '?Neither side can still make five'],
  ],
  [{ rule: 'renju' }, ['h8 h9 i9 pass', '?A second pass draws', 'pass', '?Both players passed']],
] as const)('the end of a game is explained: %j', (settings, script) => {
  expect(follow(settings, script).result).toBeDefined();
});
