import { expect, test } from 'vitest';
import { LEVEL_NUMBERS } from '../../../../lib/players/levels.ts';
import { listGames, PLAYED_GAMES } from '../../../../web/model/games/game-store.ts';
import { standingOf } from '../../../../web/model/games/played-game.ts';
import { gamesInProgress } from '../../../../web/model/games/revision.ts';
import { describeStake } from '../../../../web/model/games/stake.ts';
import { OUTCOMES } from '../../../../web/model/players/outcomes.ts';
import { nextLevel } from '../../../../web/model/players/rating.ts';
import { openQuestion } from '../../../../web/ui/controls/question.svelte.ts';
import { LEVEL_3, PERSON } from '../../fakes.ts';
import { BLITZ, open, start } from './open-game.ts';

type Tab = ReturnType<typeof start>;

const againstEngine = (settings = {}) => start(settings, [PERSON, LEVEL_3]);

function win({ play, turns, session }: Tab) {
  for (const [index, point] of ['h8', 'i8', 'j8', 'k8', 'l8'].entries()) {
    if (session.game.moves.includes(point as never)) continue;
    play(point);
    turns.at(-1)!.act({ type: 'place', point: `a${2 * index + 1}` });
  }
}

/** The points of the rated results, and how each game in the library ended, oldest first. */
async function books({ browser, store }: Tab) {
  await browser.settle();
  const games = (await listGames(store, 9, () => true)).reverse();
  const outcomes = (await store.get(OUTCOMES, '')) ?? [];
  return [outcomes.map(({ points }) => points), games.map(({ game }) => game.result?.reason)];
}

async function undoTheEnd(tab: Tab) {
  await tab.session.saved();
  tab.timers.jump(1000);
  tab.session.undo();
  await tab.browser.settle();
  return open(tab.browser, (await tab.store.get(PLAYED_GAMES, tab.router.route.argument))!);
}

test('a win stays a win, though it is undone and the rest is given up', async () => {
  const tab = againstEngine();
  win(tab);
  const again = await undoTheEnd(tab);
  expect(again.session.game.moves).toHaveLength(8);
  expect(describeStake(again.session.record)).toContain('practice');
  again.session.giveUp();
  expect(await books(tab)).toEqual([[1], ['five', 'abandon']]);
});

test('a resignation stays a loss, though it is undone and the game is won', async () => {
  const tab = againstEngine();
  tab.session.input({ type: 'resign' });
  win(await undoTheEnd(tab));
  expect(await books(tab)).toEqual([[0], ['resign', 'five']]);
});

test.each([0, 1])(
  'a result is counted once if the page closes after %i more writes',
  async (writes) => {
    const tab = againstEngine();
    win(tab);
    await tab.browser.settle();
    const { store, session, timers } = tab;
    await store.value(OUTCOMES).update((all) => all.slice(0, writes));
    await store.put(PLAYED_GAMES, session.record.id, { ...session.record, revision: 99 });
    expect(await gamesInProgress(tab.browser.openTab().store, timers.now())).toEqual([]);
    expect(await books(tab)).toEqual([[1], ['five']]);
  },
);

test.each(['its screen', 'the home screen'])(
  'a timed game without a move is dropped once its time is up, on %s',
  async (screen) => {
    const tab = againstEngine({ clocks: [BLITZ, BLITZ] });
    tab.close();
    tab.timers.jump(3_600_000);
    if (screen === 'its screen') open(tab.browser, tab.session.record);
    else await gamesInProgress(tab.store, tab.timers.now());
    await tab.timers.advance(100);
    expect(await books(tab)).toEqual([[], []]);
  },
);

test('a game with a move is lost once its time is up, and is no longer offered', async () => {
  const tab = againstEngine({ clocks: [BLITZ, BLITZ] });
  tab.play('h8');
  tab.turns.at(-1)!.act({ type: 'place', point: 'a1' });
  await tab.session.saved();
  tab.close();
  tab.timers.jump(3_600_000);
  expect(await gamesInProgress(tab.store, tab.timers.now())).toEqual([]);
  expect(await books(tab)).toEqual([[0], ['timeout']]);
});

test('the clock stands still while a question is open, and runs again after it', async () => {
  const { session, timers, play, seconds } = start({ clocks: [BLITZ, BLITZ] });
  play('h8');
  await session.whilePaused(() => timers.advance(200_000));
  await timers.advance(1000);
  expect(seconds()).toEqual([182, 179]);

  await session.whilePaused(async () => session.setAside());
  await timers.advance(1000);
  expect(seconds()).toEqual([182, 179]);
});

test('the clock also stands still while a new game asks about the old one', async () => {
  const tab = start({ clocks: [BLITZ, BLITZ] });
  tab.play('h8');
  await tab.session.saved();
  tab.browser.openTab().starter.start({}, [PERSON, PERSON]);
  await tab.browser.settle();
  await tab.timers.advance(200_000);
  expect(openQuestion()!.text).toContain('a loss for White');
  openQuestion()!.settle('continue');
  expect(await books(tab)).toEqual([[], [undefined]]);
});

test('an early draw is not rated', async () => {
  const tab = againstEngine();
  tab.session.input({ type: 'offer-draw' });
  tab.turns.at(-1)!.act({ type: 'accept-draw' });
  expect(standingOf(tab.session.record)).toBe('early-draw');
  expect(await books(tab)).toEqual([[], ['agreement']]);
});

test('help cannot earn a result, and does not excuse a loss', async () => {
  const [won, lost] = [againstEngine(), againstEngine()];
  for (const { session } of [won, lost]) session.noteHelp();
  win(won);
  lost.session.giveUp();
  expect([await books(won), await books(lost)]).toEqual([
    [[], ['five']],
    [[0], ['abandon']],
  ]);
});

test.each(LEVEL_NUMBERS)('after beating level %i, no easier one is suggested', (opponent) => {
  const win = { opponent, points: 1 } as const;
  const loss = { opponent: 1, points: 0 } as const;
  expect(nextLevel([win])).toBeGreaterThanOrEqual(opponent);
  expect(nextLevel([loss, loss, win])).toBeGreaterThanOrEqual(opponent);
  expect(nextLevel([loss], win)).toBeGreaterThanOrEqual(opponent);
});
