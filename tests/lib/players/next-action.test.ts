import { expect, test } from 'vitest';
import type { Engine, SearchRequest } from '../../../lib/engine/api.ts';
import { apply, type Game } from '../../../lib/game/game.ts';
import { OPENING_RULES } from '../../../lib/game/opening-rule.ts';
import type { Seat } from '../../../lib/game/seat.ts';
import { nextStep } from '../../../lib/game/step.ts';
import { nextAction, type ActionOptions } from '../../../lib/players/next-action.ts';
import type { Opponent } from '../../../lib/players/opponent.ts';
import { RULES } from '../../../lib/rules/rule.ts';
import { play, start } from '../game/play.ts';
import { realEngine } from './real-engine.ts';

const engine = realEngine();
const OPTIONS = { seed: 1, now: 0, limits: { nodes: 500 } };

function ask(game: Game, seat: Seat = nextStep(game)!.seat) {
  return nextAction(engine(), 10, game, seat, { ...OPTIONS, limits: { nodes: 5000 } });
}

async function act(
  game: Game,
  opponent: Opponent,
  options: ActionOptions = OPTIONS,
  by = engine(),
) {
  const { seat } = nextStep(game)!;
  const action = await nextAction(by, opponent, game, seat, options);
  const applied = apply(game, seat, action!, options.now);
  return applied.ok ? applied.value : expect.unreachable(JSON.stringify([action, applied.error]));
}

test.each(OPENING_RULES)(
  'any opponent gets through %s, even when told to move now',
  async (opening) => {
    const hurried = { ...OPTIONS, signal: AbortSignal.abort() };
    for (const [opponent, options] of [
      [1, OPTIONS],
      ['score-table', OPTIONS],
      [10, OPTIONS],
      [10, hurried],
    ] as const) {
      let game = start({ rule: 'renju', opening });
      while (game.moves.length < 7) game = await act(game, opponent, options);
      expect(game.stages).toEqual([]);
    }
  },
);

test.each(RULES)('weak levels play a small Swap2 game of %s to its end', async (rule) => {
  let game = start({ rule, size: 7, opening: 'swap2' });
  while (!game.result) game = await act(game, nextStep(game)!.seat === 0 ? 1 : 4);
  expect(['five', 'dead-position', 'full-board']).toContain(game.result.reason);
});

test('it offers ten distinct fifth moves from a symmetric position', async () => {
  let game = play(
    start({ rule: 'renju', opening: 'taraguchi-10' }),
    'h8 keep h9 keep h10 keep h7 offer-ten',
  );
  while (nextStep(game)?.kind === 'offer') game = await act(game, 10);
  expect(game.offers).toHaveLength(10);
});

test('the order of its offers does not tell which is the weakest', async () => {
  const game = play(start({ rule: 'renju', opening: 'rif' }), 'h8 h9 i9 keep g7');
  const firsts = new Set();
  for (let seed = 0; seed < 8; seed++) {
    await engine().clear();
    firsts.add((await act(game, 10, { ...OPTIONS, seed })).offers[0]);
  }
  expect(firsts.size).toBe(2);
});

test.each([
  ['h8 a1 h9', 'swap'],
  ['a1 h8 o15', 'keep'],
])('after %s it takes the better colour: %s', async (stones, type) => {
  expect(await ask(play(start({ opening: 'swap' }), stones))).toEqual({ type });
});

test('it keeps the worse fifth move', async () => {
  const game = play(
    start({ rule: 'renju', opening: 'rif' }),
    'h8 h9 i9 keep g7 offer:a15 offer:i8',
  );
  expect(await ask(game)).toEqual({ type: 'choose', point: 'a15' });
});

test('it claims a foul', async () => {
  const game = play(start({ rule: 'renju', fouls: 'claimed' }), 'h8 a1 i8 a3 j9 a5 j10 a7 j8');
  expect(await ask(game)).toEqual({ type: 'claim' });
  expect(await ask(game, 0)).toBeUndefined();
});

test('it passes when only a foul is left', async () => {
  // The last point, d1, makes an overline for Black and a five down its column for White.
  const setUp = 'a1b1c1e1f1c2a3b3e3f3c4a5b5e5f5c6d6/a2b2d2e2f2c3d3a4b4d4e4f4c5d5a6b6e6f6/b';
  const game = start({ rule: 'renju', size: 6, setUp });
  expect(await ask(game)).toEqual({ type: 'pass' });
});

test('it takes no early draw, even when lost', async () => {
  for (const game of [start(), play(start(), 'h8 a1 i8 a3 j8 a5')]) {
    expect(await ask(play(game, 'offer-draw', { seat: 0 }), 1)).toEqual({ type: 'decline-draw' });
  }
});

test('late on it takes a draw when lost and refuses one when winning, in turn or not', async () => {
  const game = start({ size: 7, setUp: 'c4d4e4a2g2a6g6b1/a1g1a7g7c1e1c7e7/b' });
  expect(await ask(play(game, 'offer-draw', { seat: 0 }), 1)).toEqual({ type: 'accept-draw' });
  expect(await ask(play(game, 'offer-draw', { seat: 1 }), 0)).toEqual({ type: 'decline-draw' });
});

test.each(OPENING_RULES)(
  'under %s no step asks for more time than the clock has',
  async (opening) => {
    let askedMs = 0;
    const counting = Object.create(engine(), {
      search: {
        value: (request: SearchRequest) => {
          askedMs += request.limits.timeMs ?? Infinity;
          return engine().search(request);
        },
      },
    }) as Engine;
    const control = { kind: 'per-move', moveMs: 1000 } as const;
    let game = start({ rule: 'renju', opening, clocks: [control, control] });
    while (game.moves.length < 7) {
      askedMs = 0;
      const options = { ...OPTIONS, now: game.atMs + 500, limits: { nodes: 500, timeMs: 60_000 } };
      game = await act(game, 10, options, counting);
      expect(askedMs).toBeLessThanOrEqual(300);
    }
  },
);
