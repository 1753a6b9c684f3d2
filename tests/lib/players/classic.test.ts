import { expect, test } from 'vitest';
import { CLASSIC_PLAYERS } from '../../../lib/players/classic/names.ts';
import { classicMove, scoreMap } from '../../../lib/players/classic/players.ts';
import { winWeights } from '../../../lib/players/classic/win-weight.ts';
import { isLegal } from '../../../lib/rules/foul.ts';
import { diagram, fixtureRows, positionOf } from '../rules/diagram.ts';

test.each(CLASSIC_PLAYERS)('%s scores every empty point and plays the best legal one', (player) => {
  for (const [moves] of fixtureRows('fouls.tsv').slice(0, 10)) {
    const position = { ...positionOf(moves), toMove: 'black' as const };
    const scores = scoreMap(player, position, 'renju');
    expect(scores.size).toBe(225 - position.stones.size);
    const legal = [...scores].filter(([point]) => isLegal(position, 'renju', point));
    const move = classicMove(player, position, 'renju', 1);
    expect(isLegal(position, 'renju', move)).toBe(true);
    expect(scores.get(move)).toBe(Math.max(...legal.map(([, score]) => score)));
  }
});

test('the seed breaks ties', () => {
  const moveFor = (seed: number) => classicMove('win-weight', positionOf('h8'), 'freestyle', seed);
  expect(moveFor(1)).toBe(moveFor(1));
  expect(new Set([1, 2, 3, 4, 5].map(moveFor)).size).toBeGreaterThan(1);
});

test.each([
  ['O X X X a', 20],
  ['X X a', 15],
])('score-table values %s at %i', (drawing, worth) => {
  const { position, marks } = diagram(drawing);
  expect(Math.floor(scoreMap('score-table', position, 'freestyle').get(marks.a)!)).toBe(worth);
});

test('score-table answers a three before making its own four-three, unless it can win', () => {
  const moveIn = (text: string) => classicMove('score-table', positionOf(text), 'freestyle', 1);
  expect(moveIn('e8f8g8h9h10/d8/b')).toBe('h8');
  expect(['b2', 'f2']).toContain(moveIn('e8f8g8h9h10/d8c2d2e2/b'));
  expect(moveIn('e8f8g8h8/d8c2d2e2f2/b')).toBe('i8');
});

test('point-score prefers diagonals, and the double three where it is allowed', () => {
  const scores = scoreMap('point-score', positionOf('h8//b'), 'freestyle');
  expect(scores.get('i9')! - scores.get('i8')!).toBe(8 ** 2 - 6 ** 2);
  expect(classicMove('point-score', positionOf('h8i8j9j10//b'), 'freestyle', 1)).toBe('j8');
});

test('point-score gives nothing for a row without room for five', () => {
  const scoreIn = (text: string) =>
    scoreMap('point-score', positionOf(text), 'freestyle').get('h8');
  expect(scoreIn('f8g8/e8j8/b')).toBe(scoreIn('//b'));
});

test('a win weight counts the best window without an enemy stone', () => {
  const { position, marks } = diagram('b O X X . X a');
  const weights = winWeights(position, 'black');
  expect([weights.get(marks.a), weights.get(marks.b)]).toEqual([3, 0]);
});

test('the four forms combine an own weight of 3 with an enemy weight of 2', () => {
  const position = positionOf('e8f8g8/h9h10/b');
  const forms = CLASSIC_PLAYERS.filter((player) => player.startsWith('win-weight'));
  const [sum, product, ratio, guard] = forms.map((form) =>
    scoreMap(form, position, 'freestyle').get('h8'),
  );
  expect([sum, product, guard]).toEqual([5, 6, 3]);
  expect(ratio).toBeCloseTo(3 + 2 * 0.7);
});
