import { expect, test } from 'vitest';
import type { OpeningRule } from '../../../../lib/game/opening-rule.ts';
import { colourOf } from '../../../../lib/game/state.ts';
import { nextStep } from '../../../../lib/game/step.ts';
import { offersAt } from '../../../../lib/records/opening-notes.ts';
import { mainPath } from '../../../../lib/records/tree.ts';
import { listGames } from '../../../../web/model/games/game-store.ts';
import { StartingPoint } from '../../../../web/model/games/play-from.ts';
import { standingOf } from '../../../../web/model/games/played-game.ts';
import { gameOf } from '../../../lib/review/support.ts';
import { FakeBrowser } from '../../fakes.ts';

function pointAfter(source: string, moves = Infinity) {
  const tree = gameOf(source, 'renju');
  return new StartingPoint(tree, mainPath(tree.root).slice(0, moves + 1));
}

async function play(from: StartingPoint, choices = {}) {
  const browser = new FakeBrowser();
  const tab = browser.openTab();
  expect(from.play(tab, { opponent: 3, ...choices })).toBeUndefined();
  await browser.settle();
  const [played] = await listGames(tab.store, 1, () => true);
  expect(standingOf(played)).toBe('practice');
  return played.game;
}

const YAMAGUCHI = '(;RU[Renju, Yamaguchi];B[hh];W[hg];B[jf];W[ig];B[gg]FA[gg][gi][ih];W[ff])';

test.each<[OpeningRule, string, object, string]>([
  ['rif', 'h8 h9 j10', { kind: 'swap', seat: 0 }, 'white'],
  ['rif', 'h8 g7 f6 a1', { kind: 'offer', count: 2, seat: 0 }, 'black'],
  ['yamaguchi', 'h8 h9 j10', { kind: 'declare', seat: 1 }, 'white'],
  ['soosyrv-8', 'h8 h9 j10 i9', { kind: 'declare', seat: 1 }, 'black'],
  ['taraguchi-10', 'h8 h9 j10 i9', { alternative: 'offer-ten', seat: 0 }, 'black'],
  ['taraguchi-10', 'h8 h9 j10 i9 g9', { kind: 'swap', seat: 0 }, 'white'],
  ['swap2', 'c3 d4 m12', { alternative: 'add-two', seat: 0 }, 'white'],
  ['swap2', 'c3 d4 m12 e5 f6', { kind: 'swap', alternative: undefined, seat: 0 }, 'black'],
  ['swap2', 'c3 d4', { kind: 'move', seat: 0 }, 'black'],
  ['pro', 'h8 h9', { zone: { kind: 'outside' }, seat: 0 }, 'black'],
])('under %s, play from %s starts at %j', async (opening, moves, step, colour) => {
  const game = await play(pointAfter(moves), { opening });
  expect([game.moves.join(' '), game.settings.opening]).toEqual([moves, opening]);
  expect([nextStep(game), colourOf(game, 0)]).toMatchObject([step, colour]);
});

test("a record's own rule and number of offers are the defaults", async () => {
  const from = pointAfter(YAMAGUCHI, 4);
  expect(nextStep(await play(from))).toMatchObject({ kind: 'offer', count: 3, seat: 0 });
  expect(nextStep(await play(from, { offers: 5, colour: 'white' }))).toMatchObject({
    count: 5,
    seat: 1,
  });
});

test('once the rule is over, the game starts from the position, with either colour', async () => {
  const from = pointAfter(YAMAGUCHI, 6);
  expect(from.openings).toEqual([]);
  expect(nextStep(await play(from))).toMatchObject({ colour: 'black', seat: 0 });
  expect(nextStep(await play(from, { colour: 'white' }))).toMatchObject({ seat: 1 });
});

test.each([
  ['h8 h9 a1', ['swap', 'swap2']],
  ['h8 h9 j10 a1', ['swap2', 'rif', 'yamaguchi', 'soosyrv-8']],
  ['(;B[hh];W[hg];B[jf]SW[W];W[aa])', ['rif', 'yamaguchi', 'soosyrv-8']],
  ['(;B[hh];W[hg];B[jf]SW[W];W[ig];B[gg]FA[gg][gi])', []],
  ['h8j10/h9/w', []],
])('after %s the rules that go on are %j', (source, openings) => {
  expect(pointAfter(source).openings).toEqual(openings);
});

test.each([
  [YAMAGUCHI, ['g9', 'g7', 'i8']],
  ['(;5A[g9][g7];B[hh];W[hg];B[jf];W[ig];B[gg])', ['g9', 'g7']],
  ['(;B[hh];W[hg];B[jf];W[ig];B[gg]5A[gi][zz])', ['g7', 'g9']],
  [
    '<database><game alt="g7, i8"><move>h8 h9 j10 i9 g9</move></game></database>',
    ['g9', 'g7', 'i8'],
  ],
  ['<database><game alt="-"><move>h8 h9 j10 i9 g9</move></game></database>', []],
])('the offers of %s show at moves 4 and 5 only', (source, offers) => {
  const path = mainPath(gameOf(source, 'renju').root);
  const shown = [3, 4, 5].map((moves) => offersAt(path.slice(0, moves + 1), 15));
  expect(shown).toEqual([[], offers, offers]);
});
