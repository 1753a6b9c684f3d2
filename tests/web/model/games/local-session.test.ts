import { expect, test } from 'vitest';
import { clocksAt, isPaused } from '../../../../lib/game/game.ts';
import type { GameSettings } from '../../../../lib/game/settings.ts';
import type { Point } from '../../../../lib/rules/point.ts';
import { GameStarter } from '../../../../web/model/games/game-starter.ts';
import { listGames, PLAYED_GAMES, unfinishedGame } from '../../../../web/model/games/game-store.ts';
import { LocalSession } from '../../../../web/model/games/local-session.svelte.ts';
import type { PlayedGame } from '../../../../web/model/games/played-game.ts';
import { reopened } from '../../../../web/model/games/revision.ts';
import { createPersonPlayer, type Turn } from '../../../../web/model/players/player.ts';
import { OUTCOMES } from '../../../../web/model/players/rating.ts';
import { openQuestion } from '../../../../web/ui/controls/question.svelte.ts';
import { FakeBrowser, LEVEL_3, PERSON, unplayed } from '../../fakes.ts';

const BLITZ = { kind: 'increment', initialMs: 180_000, incrementMs: 2000 } as const;

/** Opens a game in a new tab. An engine's seat waits for the test to act for it. */
function open(browser: FakeBrowser, played: PlayedGame) {
  const tab = browser.openTab();
  const turns: Turn[] = [];
  const [first, second] = played.participants.map(({ kind }) =>
    kind === 'person' ? createPersonPlayer() : { attend: (turn: Turn) => turns.push(turn) },
  );
  const session = new LocalSession(tab, reopened(played, tab.timers.now()), [first, second]);
  const play = (points: string) => {
    for (const point of points.split(' ')) session.input({ type: 'place', point: point as Point });
  };
  const seconds = () =>
    clocksAt(session.game, session.now).map(({ remainingMs }) => remainingMs / 1000);
  return { ...tab, browser, session, turns, play, seconds, close: session.open() };
}

function start(settings?: Partial<GameSettings>, participants?: PlayedGame['participants']) {
  const browser = new FakeBrowser();
  return open(browser, unplayed(browser.timers.now(), settings, participants));
}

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

test('a game counts once, when it first ends', async () => {
  const { session, store } = start({}, [PERSON, LEVEL_3]);
  session.input({ type: 'resign' });
  session.undo();
  session.giveUp();
  await session.saved();
  expect(await store.get(OUTCOMES, '')).toEqual([
    { opponent: 3, points: 0, id: session.record.id },
  ]);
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
  const { browser, session, store, timers, router, play } = start();
  play('h8');
  await session.saved();
  timers.jump(1000);
  const starter = new GameStarter({ store, timers, router });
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
  expect(router.route.argument).toBe((await unfinishedGame(store))!.id);
});
