import { expect, test } from 'vitest';
import { isPaused } from '../../../../lib/game/game.ts';
import { listGames, PLAYED_GAMES } from '../../../../web/model/games/game-store.ts';
import { gamesInProgress } from '../../../../web/model/games/revision.ts';
import { openQuestion } from '../../../../web/ui/controls/question.svelte.ts';
import { LEVEL_3, PERSON } from '../../fakes.ts';
import { BLITZ, open, start } from './open-game.ts';

test('clocks stay true without ticks, pause, and are restored by undo', async () => {
  const { session, timers, play, seconds } = start({ clocks: [BLITZ, BLITZ] });
  timers.jump(10_000);
  play('h8');
  await timers.advance(30_000);
  expect(seconds()).toEqual([172, 150]);
  session.pause();
  timers.jump(3_600_000);
  session.resume();
  expect(seconds()).toEqual([172, 150]);

  play('i9');
  session.pause();
  session.undo();
  session.redo();
  session.undo();
  expect([isPaused(session.game), session.game.moves, seconds()]).toEqual([
    true,
    ['h8'],
    [172, 180],
  ]);
});

test("a person's clock runs while the page is closed, and a loss on time cannot be redone", async () => {
  const { session, browser, store, timers, play, close } = start({ clocks: [BLITZ, BLITZ] });
  play('h8');
  await session.saved();
  close();
  timers.jump(171_000);
  const later = open(browser, (await store.get(PLAYED_GAMES, session.record.id))!);
  expect(later.seconds()).toEqual([182, 9]);
  later.play('i9');
  later.session.undo();
  timers.jump(180_000);
  await timers.advance();
  expect(later.session.game.result).toEqual({ reason: 'timeout', winner: 0 });
  expect(later.session.canRedo).toBe(false);
});

test('a stalled engine gets its time back, and its search goes on', async () => {
  const { session, timers, turns, play } = start({ clocks: [{ kind: 'none' }, BLITZ] }, [
    PERSON,
    LEVEL_3,
  ]);
  play('h8');
  const turn = turns.at(-1)!;
  timers.jump(3_600_000);
  await timers.advance();
  turn.act({ type: 'place', point: 'i9' });
  expect([session.game.moves, session.game.result]).toEqual([['h8', 'i9'], undefined]);
});

test('an answer that comes after an undo, or after the screen is left, never lands', () => {
  const { session, turns, play, close } = start({}, [PERSON, LEVEL_3]);
  play('h8');
  const stale = turns.at(-1)!;
  session.undo();
  stale.act({ type: 'place', point: 'a1' });
  session.redo();
  close();
  turns.at(-1)!.act({ type: 'place', point: 'a1' });
  expect(session.game.moves).toEqual(['h8']);
});

test('a refusal lasts until the game changes, and a move ends what can be redone', () => {
  const { session, play } = start();
  play('h8 i9 h8');
  expect(session.refusal).toEqual({ code: 'occupied', point: 'h8' });
  session.undo();
  expect([session.refusal, session.canRedo]).toEqual([undefined, true]);
  play('a1');
  expect([session.game.moves, session.canRedo]).toEqual([['h8', 'a1'], false]);
});

test('a paused game stays paused through a reload, and only a clock is paused for leaving', async () => {
  const { session, browser, store, play } = start();
  play('h8');
  session.setAside();
  expect(isPaused(session.game)).toBe(false);
  session.pause();
  await session.saved();
  const later = open(browser, (await store.get(PLAYED_GAMES, session.record.id))!);
  expect(isPaused(later.session.game)).toBe(true);

  const timed = start({ clocks: [BLITZ, BLITZ] }).session;
  timed.setAside();
  expect(isPaused(timed.game)).toBe(true);
});

test('a game that another tab has replaced cannot be played on', async () => {
  const one = start();
  one.timers.jump(1000);
  one.browser.openTab().starter.start({}, [PERSON, PERSON]);
  await one.browser.settle();
  one.play('h8');
  await one.browser.settle();
  expect(one.session.isDropped).toBe(true);
  expect(await gamesInProgress(one.store, one.timers.now())).toHaveLength(1);
});

test('a game begun in another tab while the question was open is asked about too', async () => {
  const { browser, session, store, timers, starter, play } = start();
  play('h8');
  await session.saved();
  starter.start({}, [PERSON, PERSON]);
  await browser.settle();
  await store.put(PLAYED_GAMES, 'other', { ...session.record, id: 'other' });
  for (let question = 0; question < 2; question++) {
    openQuestion()!.settle('give-up');
    await browser.settle();
  }
  expect((await gamesInProgress(store, timers.now())).map(({ game }) => game.moves)).toEqual([[]]);
});

test('two tabs follow each other, and of two moves made at once one stands', async () => {
  const one = start();
  const two = open(one.browser, one.session.record);
  one.play('h8');
  await one.browser.settle();
  expect(two.session.game.moves).toEqual(['h8']);

  one.browser.isChannelCut = true;
  one.play('a1');
  two.play('o15 o14');
  await two.session.saved();
  expect(two.session.game.moves).toEqual(['h8', 'a1']);
  expect((await two.store.get(PLAYED_GAMES, one.session.record.id))!.game.moves).toEqual([
    'h8',
    'a1',
  ]);
});

test('starting a game asks before it gives up the one in progress, and a double tap starts one', async () => {
  const { browser, session, store, timers, router, starter, play } = start();
  play('h8');
  await session.saved();
  timers.jump(1000);
  const tapTwice = async (answer: string) => {
    for (let tap = 0; tap < 2; tap++) starter.start({}, [PERSON, PERSON]);
    await browser.settle();
    openQuestion()!.settle(answer);
    await browser.settle();
    return (await listGames(store, 9, () => true)).map(({ game }) => game.result?.reason);
  };
  expect(await tapTwice('continue')).toEqual([undefined]);
  expect(router.route.argument).toBe(session.record.id);
  expect(await tapTwice('give-up')).toEqual([undefined, 'abandon']);
  expect(router.route.argument).toBe((await gamesInProgress(store, timers.now()))[0].id);
});
