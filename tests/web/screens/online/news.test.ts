// What a game's screen shows on a bad connection, with the real client and the real service.
import { describe, expect, test } from 'vitest';
import { clocksAt } from '../../../../lib/game/game.ts';
import { writeSgf } from '../../../../lib/records/sgf/write.ts';
import { treeOfPlayed } from '../../../../web/model/files/played-tree.ts';
import { BRIEF_MS } from '../../../../web/model/online/brief.svelte.ts';
import { countdownsOf, newsOf } from '../../../../web/screens/online/news.ts';
import { place } from '../../../server/rooms.ts';
import type { Tab } from '../../model/online/device.ts';
import { table } from '../../model/online/table.ts';

const CLOCK = { kind: 'sudden-death', initialMs: 30_000 } as const;
const CLOCKED = { clocks: [CLOCK, CLOCK] } as const;

const notice = ({ session }: Tab) => [newsOf(session!), ...countdownsOf(session!)].join(' ');
const secondsShown = ({ session }: Tab) =>
  clocksAt(session!.game, session!.now).map(({ remainingMs }) => Math.round(remainingMs / 1000));

describe.each(['stall', 'cut'] as const)('after a %s', (trouble) => {
  test('an unsent five wins nothing, and the player is told that it came too late', async () => {
    const { timers, ann, bo, play } = await table(CLOCKED);
    await play('h8 a1 i8 a2 j8 a3 k8 a4');
    ann.device.network[trouble]();
    ann.session!.input(place('l8'));
    await timers.advance(35_000);
    expect(ann.session).toMatchObject({ unsent: [place('l8')], ownStep: undefined });
    expect([ann.session!.game.result, bo.session!.game.result!.winner]).toEqual([undefined, 1]);
    expect(notice(ann)).toContain('The game may have ended.');

    ann.device.network.restore();
    await timers.advance(1000);
    expect(ann.session!.game.result).toEqual({ reason: 'timeout', winner: 1 });
    expect(notice(ann)).toBe('What you last did reached the server after the game had ended.');
  });

  test('an accepted draw is none until the server says so', async () => {
    const { timers, ann, bo } = await table();
    bo.session!.input({ type: 'offer-draw' });
    await timers.advance(100);
    ann.device.network[trouble]();
    ann.session!.input({ type: 'accept-draw' });
    await timers.advance(3000);
    expect(ann.session!.game.result).toBeUndefined();
    ann.device.network.restore();
    await timers.advance(1000);
    expect(ann.session!.game.result).toEqual({ reason: 'agreement' });
  });

  test('the mover’s own clock runs, and a notice says so within 2 s', async () => {
    const { timers, ann, bo } = await table(CLOCKED);
    ann.device.network[trouble]();
    ann.session!.input(place('h8'));
    await timers.advance(2000);
    expect(notice(ann)).toBe(
      'The server is not answering. Your clock is running. You may forfeit the game in 28 s.',
    );
    await timers.advance(8000);
    expect([ann, bo].map(secondsShown)).toEqual(Array(2).fill([20, 30]));
  });

  test('a player who awaits a move is warned too, and a late notice puts no clock back', async () => {
    const { timers, ann, bo } = await table(CLOCKED);
    bo.device.network[trouble]();
    ann.session!.input(place('h8'));
    await timers.advance(6000);
    expect(notice(bo)).toContain('Your clock may be running. You may forfeit the game in 24 s.');
    bo.device.network.restore();
    await timers.advance(1000);
    expect([notice(bo), secondsShown(bo)]).toEqual(['', [30, 23]]);
  });

  test('a move and a line of chat outlast a reload, and are done once', async () => {
    const { timers, ann, bo } = await table();
    ann.device.network[trouble]();
    ann.session!.input(place('h8'));
    ann.session!.perform({ type: 'chat', text: 'Hello' });
    await timers.advance(1000);
    expect(ann.session!.room.chat).toEqual([]);
    ann.reload();
    ann.device.network.restore();
    await timers.advance(2000);
    for (const { session } of [ann, bo])
      expect(session!.room).toMatchObject({ game: { moves: ['h8'] }, chat: [{ text: 'Hello' }] });
    expect([ann.remote!.unsent, notice(ann)]).toEqual([[], '']);
  });
});

test('without a clock, the notice counts down the grace time', async () => {
  const { timers, ann, bo } = await table();
  ann.device.network.cut();
  await timers.advance(10_000);
  expect(notice(ann)).toBe('The server is not answering. You may forfeit the game in 50 s.');
  expect(notice(bo)).toMatch(/Ann is away, and loses in 5[01] s/);
});

test('a move waits for a server that cannot store it, and its time is given back', async () => {
  const { world, timers, ann } = await table(CLOCKED);
  world.store.fault = () => 'refused';
  ann.session!.input(place('h8'));
  await timers.advance(40_000);
  expect(notice(ann)).toContain('The server cannot store anything just now.');
  world.store.fault = () => undefined;
  await timers.advance(2000);
  expect([ann.session!.game.moves, secondsShown(ann)[0]]).toEqual([['h8'], 30]);
});

test('a second tap before the move is confirmed does nothing', async () => {
  const { timers, ann } = await table();
  for (const point of ['h8', 'h9']) ann.session!.input(place(point));
  expect(ann.session!.refusal).toBeUndefined();
  await timers.advance(100);
  expect(ann.session!.game.moves).toEqual(['h8']);
});

test.each([
  ['h8 h9 i8', 'i8'],
  ['h8 h9 i8 i9', '2 moves, i8 and i9'],
])('after %s, a request for an undo names %s', async (moves, what) => {
  const { timers, ann, bo, play } = await table();
  await play(moves);
  ann.session!.undo();
  await timers.advance(100);
  expect(notice(ann)).toContain(`You asked to take back ${what}.`);
  expect(notice(bo)).toBe(`Ann asks to take back ${what}.`);
  bo.session!.answerUndo('allow-undo');
  await timers.advance(100);
  expect(ann.session!.game.moves).toEqual(['h8', 'h9']);
});

test('a refusal goes away by itself', async () => {
  const { timers, ann, bo } = await table();
  bo.device.network.stall();
  bo.session!.input({ type: 'offer-draw' });
  ann.session!.input(place('h8'));
  await timers.advance(100);
  bo.device.network.restore();
  await timers.advance(100);
  expect(notice(bo)).toBe('What you last did was not accepted. The position has changed since.');
  await timers.advance(BRIEF_MS);
  expect(notice(bo)).toBe('');
});

test.each([
  [[CLOCK, CLOCK], 'TM[30]'],
  [Array(2).fill({ ...CLOCK, kind: 'increment', incrementMs: 2000 }), 'TM[30]OT[2 fischer]'],
  [Array(2).fill({ kind: 'per-move', moveMs: 10_000 }), 'TM[0]OT[10 per move]'],
  [[CLOCK, { kind: 'none' }], 'OT[Black 30+0, White no clock]'],
])('a spectator’s SGF has the date and the time control: %#', async (clocks, written) => {
  const { timers, arrive, address, ann } = await table({ clocks } as never);
  const spectator = arrive('Cy');
  spectator.go(address);
  await timers.advance(100);
  expect(ann.remote!.spectators).toBe(1);
  const sgf = writeSgf(treeOfPlayed(spectator.session!.record));
  expect(sgf).toContain(written);
  expect(sgf).toMatch(/DT\[(2026-12-31|2027-01-01)\]/);
});
