import { expect, test } from 'vitest';
import type { Explored } from '../../../../lib/records/catalogue.ts';
import { newNode } from '../../../../lib/records/tree.ts';
import { allPoints, type Point } from '../../../../lib/rules/point.ts';
import type { Move } from '../../../../lib/rules/position.ts';
import { pathOfWalk } from '../../../../web/screens/analyse/explorer-address.ts';
import { explorerRows, fewRows } from '../../../../web/screens/analyse/explorer-rows.ts';
import { Explorer } from '../../../../web/screens/analyse/explorer.svelte.ts';
import type { PositionAnalysis } from '../../../../web/screens/analyse/position-analysis.svelte.ts';
import { Study } from '../../../../web/screens/analyse/study.svelte.ts';
import { positionOf } from '../../../lib/review/support.ts';

const rated = (moves: readonly Point[]) => moves.map((move) => ({ moves: [move], winRate: 0.5 }));
const played = (move: Move, games: number) => ({
  move,
  games,
  results: { black: games, draw: 0, white: 0 },
});

test("a game's move joins the book's row for its twin, and the others follow", () => {
  const games = [played('a1', 5), played('f10', 2), played('pass', 1)];
  expect(
    explorerRows(positionOf('h8h9'), 'renju', rated(['h7', 'j10', 'f10']), games),
  ).toMatchObject([
    { move: 'h7' },
    { move: 'j10', rated: { length: 2 }, played: { games: 2 } },
    { move: 'a1', rated: [] },
    { move: 'pass' },
  ]);
});

test("renju's fifth moves of one shape share a row, though the edges differ", () => {
  const rowsUnder = (rule: 'renju' | 'standard') =>
    explorerRows(positionOf('h8h9h10i9'), rule, rated(['i8', 'i10']), [
      played('i8', 1),
      played('i10', 2),
    ]);
  expect(rowsUnder('renju')).toMatchObject([{ played: { games: 3, results: { black: 3 } } }]);
  expect(rowsUnder('standard')).toHaveLength(2);
});

test('the short list has the ten best, and a poor move that was played', () => {
  const points = allPoints(15).slice(0, 30);
  const rows = explorerRows(positionOf('h8h9j10'), 'renju', rated(points), [played(points[25], 1)]);
  expect(fewRows(rows).map(({ move }) => move)).toEqual([...points.slice(0, 10), points[25]]);
});

function explorerWith(
  proofs: object[],
  explore = async (): Promise<Explored | undefined> => undefined,
  offers = 1,
) {
  const here = { position: positionOf('h8h9j10'), rule: 'renju', findings: { proofs } };
  const moves = (['i8', 'i9', 'g9'] as const).map((move, rank) => ({
    move,
    winRate: 0.6 - rank / 10,
  }));
  return new Explorer({
    catalogue: { explore },
    book: () => ({ moves: () => moves }),
    offers: { value: offers },
    here: () => here as PositionAnalysis,
  });
}

test("the person's own proof overrules the book", () => {
  const { lines } = explorerWith([{ moves: ['i8', 'a1'], winRate: 0, winIn: -20 }]);
  expect(lines.map(({ moves, winIn }) => [moves[0], winIn])).toEqual([
    ['i9', undefined],
    ['g9', undefined],
    ['i8', -20],
  ]);
});

test('with two fifth moves to offer, the second counts, and a proof by the first does not', () => {
  const { lines } = explorerWith([{ moves: ['g9', 'a1'], winRate: 0, winIn: -20 }], undefined, 2);
  expect(lines.find(({ moves }) => moves[0] === 'g9')).toEqual({ moves: ['g9'], winRate: 0.5 });
});

test.each([
  ['book/renju/h8', 'h8 h9 h6', 3, 'book/renju/h8h9h6'],
  ['book/renju/h8h9h6', 'h8 h9 h6', 1, 'book/renju/h8h9h6@1'],
  ['', 'h8', 1, 'book/renju/h8'],
  ['', 'h8 pass', 2, undefined],
  ['game/7', 'h8', 1, undefined],
] as const)('a walk from "%s" along %s, at move %i, has the address %s', (from, moves, at, to) => {
  const study = new Study({ size: 15, rule: 'renju', info: {}, root: newNode() }, () => undefined);
  expect(pathOfWalk('', study)).toBeUndefined();
  for (const move of moves.split(' ')) study.play(move as Move);
  study.show(study.path.slice(0, at + 1));
  expect(pathOfWalk(from, study)).toBe(to);
});

test('a slow answer to an earlier filter is dropped', async () => {
  const answers: ((found: Explored) => void)[] = [];
  const explorer = explorerWith([], () => new Promise((resolve) => answers.push(resolve)));
  const [earlier, later] = [explorer.lookUp(), explorer.lookUp()];
  answers[1]({ players: ['later'] } as Explored);
  await later;
  answers[0]({ players: ['earlier'] } as Explored);
  await earlier;
  expect(explorer.found).toEqual({ players: ['later'] });
});

test("with a player named, the list is of that player's moves", async () => {
  const explorer = explorerWith([], async () => ({ moves: [played('g9', 2)] }) as Explored);
  explorer.player = 'Ann';
  await explorer.lookUp();
  expect(explorer.rows).toMatchObject([{ move: 'g9', rated: { length: 1 } }]);
});
