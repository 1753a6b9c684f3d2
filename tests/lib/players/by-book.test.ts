import { expect, test, vi } from 'vitest';
import type { Book } from '../../../lib/book/book.ts';
import { cellOf, keyOf } from '../../../lib/book/line.ts';
import type { Game } from '../../../lib/game/game.ts';
import { OPENING_RULES } from '../../../lib/game/opening-rule.ts';
import { nextStep } from '../../../lib/game/step.ts';
import { playInTurn } from '../../../lib/game/untimed.ts';
import { chooseMove } from '../../../lib/players/choose-move.ts';
import { nextAction } from '../../../lib/players/next-action.ts';
import type { Opponent } from '../../../lib/players/opponent.ts';
import { variedMove } from '../../../lib/players/variety.ts';
import { positionAfter } from '../../../lib/rules/notation.ts';
import type { Point } from '../../../lib/rules/point.ts';
import { loadBook } from '../../../platform/node/load-book.ts';
import { bookOf, pointsIn } from '../book/small-book.ts';
import { play, start } from '../game/play.ts';
import { realEngine } from './real-engine.ts';

const engine = realEngine();
const shipped = await loadBook();
const limits = { nodes: 500 };
const SEEDS = [...Array(20).keys()];

async function ask(game: Game, book: Book, seed = 1, opponent: Opponent = 10) {
  const options = { seed, now: 0, limits, book };
  return (await nextAction(engine(), opponent, game, nextStep(game)!.seat, options))!;
}

/** Black's scores for fifth moves along the first row. Only a book could prefer these points. */
function fifthMoves(four: string, scores: number[]) {
  const lines = scores.map((score, at) => [`${four}${'abcdefghijkl'[at]}1o15`, -score]);
  return Object.fromEntries(lines);
}

const FOUR = 'h8i9j7g8';
const after = (moves: string) => positionAfter(pointsIn(moves), 15);
const book = bookOf(fifthMoves(FOUR, [400, 300, 8, -300, -400, -500, -600, -700]));
const soosyrv = play(start({ rule: 'renju', opening: 'soosyrv-8' }), 'h8 i9 j7 keep g8');
const declared = (count: number) => playInTurn(soosyrv, { type: 'declare', count });

test.each(OPENING_RULES)('with the book it gets through %s', async (opening) => {
  for (const seed of [1, 2, 3]) {
    let game = start({ rule: 'renju', opening });
    while (game.moves.length < 7) game = playInTurn(game, await ask(game, shipped, seed));
    expect(game.stages).toEqual([]);
  }
});

test('it declares the number that evens the game, and takes the colour that a number favours', async () => {
  expect(await ask(soosyrv, book)).toEqual({ type: 'declare', count: 3 });
  expect(await ask(declared(2), book)).toEqual({ type: 'keep' });
  expect(await ask(declared(4), book)).toEqual({ type: 'swap' });
});

test('it offers the best fifth moves in any order, and keeps the worst', async () => {
  const lasts = new Set();
  for (const seed of SEEDS) {
    let game = play(declared(3), 'keep');
    while (nextStep(game)?.kind === 'offer') game = playInTurn(game, await ask(game, book, seed));
    expect(game.offers.toSorted()).toEqual(['a1', 'b1', 'c1']);
    lasts.add(game.offers[2]);
  }
  expect(lasts.size).toBe(3);
  const offered = play(declared(3), 'keep offer:a1 offer:d1 offer:b1');
  expect(await ask(offered, book)).toEqual({ type: 'choose', point: 'd1' });
});

test('under Taraguchi it offers ten when the tenth still wins', async () => {
  const game = play(
    start({ rule: 'renju', opening: 'taraguchi-10' }),
    'h8 keep i9 keep j7 keep g8',
  );
  const withTenth = (score: number) =>
    bookOf({ ...fifthMoves(FOUR, [...Array(9).fill(400), score]), [`${FOUR}h6o15`]: 0 });
  expect(await ask(game, withTenth(300))).toEqual({ type: 'offer-ten' });
  expect(await ask(game, withTenth(-300))).toEqual({ type: 'swap' });
});

test.each([1, 10] as const)('level %i proposes a fair opening under Swap2', async (level) => {
  const fair = bookOf({ c3e4d7h8: 0, h8h9i9i8: -500 }, 'standard');
  let game = start({ rule: 'standard', opening: 'swap2' });
  while (game.moves.length < 3) game = playInTurn(game, await ask(game, fair, 5, level));
  expect(fair.moves({ position: game.position, rule: 'standard' })[0].winRate).toBe(0.5);
});

test('only level 10 takes moves from the book, and not when it can search far longer', async () => {
  const query = { position: FOUR, rule: 'renju' } as const;
  const thin = bookOf(fifthMoves(FOUR, [400, 0, 0, 0, 0]), 'renju', 10);
  const onBook = vi.fn();
  const move = (level: Opponent, from: Book) =>
    chooseMove(engine(), level, query, { seed: 1, limits, book: from, onBook });
  expect(await move(9, book)).not.toMatch(/^[ab]1$/);
  expect(await move(10, thin)).not.toBe('a1');
  expect(onBook).not.toHaveBeenCalled();
  expect(await move(10, book)).toMatch(/^[ab]1$/);
  expect(onBook).toHaveBeenCalledOnce();
});

test.each([
  ['an even game gives up next to nothing', [0.52, 0.5, 0.45], 2],
  ['a won game stays clearly won', [0.8, 0.72, 0.61], 2],
  ['a lost game keeps half of its chances', [0.2, 0.1, 0.06], 2],
])('in varying its play, %s', (_, rates, choices) => {
  const moves = rates.map((winRate, at) => ({ move: `a${at + 1}` as Point, winRate }));
  const chosen = new Set(SEEDS.map((seed) => variedMove(moves, after(FOUR), seed, 'wide')));
  expect(chosen).toEqual(new Set(moves.slice(0, choices)));
  expect(
    new Set(SEEDS.map((seed) => variedMove(moves, after(`${FOUR}h6h7`), seed, 'wide'))),
  ).toEqual(new Set([moves[0]]));
});

test('narrow variety spends none of a lead', () => {
  const moves = [
    { move: 'a1', winRate: 0.8 },
    { move: 'a2', winRate: 0.75 },
  ] as const;
  for (const seed of SEEDS) expect(variedMove(moves, after(FOUR), seed, 'narrow')).toBe(moves[0]);
});

test('a proven loss is never chosen, however bad the rest', () => {
  const moves = [
    { move: 'a1', winRate: 0.01 },
    { move: 'a2', winRate: 0, winIn: -8 },
  ] as const;
  for (const seed of SEEDS) expect(variedMove(moves, after(FOUR), seed, 'wide')).toBe(moves[0]);
});

test('a proven win is never varied', () => {
  const moves = [
    { move: 'a1', winRate: 1, winIn: 9 },
    { move: 'a2', winRate: 0.99 },
  ] as const;
  for (const seed of SEEDS) expect(variedMove(moves, after(FOUR), seed, 'wide')).toBe(moves[0]);
});

test.each([
  ['renju', 'black'],
  ['renju', 'white'],
  ['freestyle', 'black'],
  ['freestyle', 'white'],
] as const)('twenty %s games as %s reach ten positions, on average', async (rule, side) => {
  const batches = [new Set<number>(), new Set<number>(), new Set<number>()];
  for (let seed = 0; seed < 20 * batches.length; seed++) {
    let game = start({ rule });
    while (game.moves.length < 6) {
      const [{ move: point }] = await engine().policy({ position: game.position, rule });
      const isOwn = game.position.toMove === side;
      game = playInTurn(game, isOwn ? await ask(game, shipped, seed) : { type: 'place', point });
    }
    batches[Math.floor(seed / 20)].add(keyOf((game.moves as Point[]).map(cellOf)));
  }
  const reached = batches.reduce((sum, { size }) => sum + size, 0);
  expect(reached).toBeGreaterThanOrEqual(10 * batches.length);
});
