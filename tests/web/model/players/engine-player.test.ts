import { expect, onTestFinished, test, vi } from 'vitest';
import type { Book } from '../../../../lib/book/book.ts';
import { BookError } from '../../../../lib/book/error.ts';
import type { Engine, EngineOptions } from '../../../../lib/engine/api.ts';
import { createLocalEngine } from '../../../../lib/engine/local.ts';
import { clocksAt } from '../../../../lib/game/game.ts';
import type { GameSettings } from '../../../../lib/game/settings.ts';
import type { Point } from '../../../../lib/rules/point.ts';
import { nodeHost } from '../../../../platform/node/host.ts';
import { loadBook } from '../../../../platform/node/load-book.ts';
import { SharedBook } from '../../../../web/model/book/shared-book.svelte.ts';
import { SharedEngine } from '../../../../web/model/engine/shared-engine.svelte.ts';
import { LocalSession } from '../../../../web/model/games/local-session.svelte.ts';
import { advise } from '../../../../web/model/players/advice.ts';
import { EnginePlayer } from '../../../../web/model/players/engine-player.svelte.ts';
import { createPersonPlayer } from '../../../../web/model/players/player.ts';
import { FakeBrowser, PERSON, unplayed } from '../../fakes.ts';

const loaded = await createLocalEngine(nodeHost);

function start(
  settings: Partial<GameSettings>,
  opponent: 4 | 7 | 8 | 10 = 4,
  create: () => Promise<Engine> = async () => loaded,
  fetchBook: () => Promise<Book> = loadBook,
) {
  const tab = new FakeBrowser().openTab();
  const uses = {
    ...tab,
    engine: new SharedEngine(create, tab.liveGame),
    book: new SharedBook(fetchBook),
    preferences: { allThreads: false, ponder: false },
  };
  const rival = { kind: 'engine', opponent, thinkSeconds: 0.02 } as const;
  const player = new EnginePlayer(uses, rival, [PERSON, rival]);
  const played = unplayed(tab.timers.now(), settings, [PERSON, rival]);
  const session = new LocalSession(tab, played, [createPersonPlayer(), player]);
  onTestFinished(session.open());
  const play = (points: string) => {
    for (const point of points.split(' ')) session.input({ type: 'place', point: point as Point });
  };
  /** The search takes real time, so the fake clock moves on until it has answered. */
  const reply = async () => {
    const { length } = session.game.log;
    while (session.game.log.length === length) await tab.timers.advance(50);
    return session.game.log[length].action;
  };
  return { ...uses, session, player, play, reply };
}

test('a quick reply waits until the person can follow it', async () => {
  const { session, timers, play, reply } = start({});
  play('h8');
  await timers.advance(349);
  expect(session.game.moves).toEqual(['h8']);
  expect(await reply()).toMatchObject({ type: 'place' });
});

test('the engine claims a foul', async () => {
  const { play, reply } = start({
    rule: 'renju',
    fouls: 'claimed',
    opening: 'free',
    setUp: 'h8 a1 i8 c1 j9 e1 j10 g1',
  });
  play('j8');
  expect(await reply()).toEqual({ type: 'claim' });
});

test('in Swap2 the engine takes the colour that is winning', async () => {
  const { play, reply } = start({ opening: 'swap2' }, 8);
  play('h8 a1 h9');
  expect(await reply()).toEqual({ type: 'swap' });
});

test('the engine declines a draw when it is winning', async () => {
  const { session, reply } = start({ setUp: 'a1a15o1o15/h8h9h10j8j9j10/b' }, 7);
  session.input({ type: 'offer-draw' });
  expect(await reply()).toEqual({ type: 'decline-draw' });
});

test('a failed download is shown, and can be tried again', async () => {
  vi.spyOn(console, 'error').mockImplementationOnce(() => {});
  let isOnline = false;
  const { player, timers, play, reply } = start({}, 4, async () =>
    isOnline ? loaded : Promise.reject(new Error('offline')),
  );
  play('h8');
  expect(player.state).toBe('loading');
  await timers.advance();
  expect(player.state).toBe('failed');
  isOnline = true;
  player.retry();
  expect(await reply()).toMatchObject({ type: 'place' });
});

test("the engine's clock stands still while it is downloaded", async () => {
  const clock = { kind: 'sudden-death', initialMs: 60_000 } as const;
  const { session, timers, play } = start(
    { clocks: [clock, clock] },
    4,
    () => new Promise(() => {}),
  );
  play('h8');
  await timers.advance(30_000);
  expect(clocksAt(session.game, session.now)[1].remainingMs).toBe(60_000);
});

test('if the build for threads cannot be had, one thread is used, and it is not asked for again', async () => {
  const create = vi.fn(async ({ threads }: EngineOptions) =>
    threads === 1 ? loaded : Promise.reject(new Error('offline')),
  );
  const engine = new SharedEngine(create, { id: undefined });
  for (let move = 0; move < 2; move++) expect(await engine.forOpponent(4)).toBe(loaded);
  expect(create).toHaveBeenCalledTimes(2);
});

test('during a live online game the engine gives no help, and still plays its own moves', async () => {
  const game = start({});
  game.liveGame.id = 'room';
  await expect(game.engine.forHelp()).rejects.toThrow('help is off');
  await expect(advise(game, game.session.game, new AbortController().signal)).rejects.toThrow(
    'help is off',
  );
  game.play('h8');
  expect(await game.reply()).toMatchObject({ type: 'place' });
  game.liveGame.id = undefined;
  expect(await game.engine.forHelp()).toBe(loaded);
});

test('level 10 answers from the book, and says so until it searches', async () => {
  const book = await loadBook();
  const { player, play, reply } = start({}, 10, undefined, async () => book);
  play('h8');
  await reply();
  expect([player.usedBook, player.report]).toEqual([true, undefined]);
  play('a1');
  await reply();
  expect(player.usedBook).toBe(false);
});

test.each([
  ['damaged', () => Promise.reject(new BookError('bad-book', '')), /is damaged/],
  ['missing', () => Promise.reject(new BookError('load-failed', '')), /not be downloaded/],
  ['stalled', () => new Promise<Book>(() => undefined), /^$/],
])('with a %s book the engine plays on, and asks for it only once', async (_, fetch, problem) => {
  const fetchBook = vi.fn(fetch);
  const { book, player, play, reply } = start({}, 10, undefined, fetchBook);
  expect(player.hasWaitedForBook).toBe(false);
  for (const point of ['h8', 'a1']) {
    play(point);
    expect(await reply()).toMatchObject({ type: 'place' });
  }
  expect(player.hasWaitedForBook).toBe(true);
  expect(book.problem ?? '').toMatch(problem);
  expect(fetchBook).toHaveBeenCalledOnce();
});

test.each([
  [{}, 8],
  [{ size: 19 }, 10],
  [{ rule: 'caro' }, 10],
] as const)('a game of %o at level %i does not download the book', (settings, level) => {
  const fetchBook = vi.fn(loadBook);
  start(settings, level, undefined, fetchBook).play('h8');
  expect(fetchBook).not.toHaveBeenCalled();
});
