import { expect, test } from 'vitest';
import { checkQuery } from '../../../../lib/engine/validate.ts';
import { addOwnPuzzles } from '../../../../web/model/puzzles/own-puzzles.ts';
import { PuzzleSet } from '../../../../web/model/puzzles/puzzle-set.ts';
import {
  choosePuzzles,
  findPuzzles,
  problemOfPuzzle,
} from '../../../../web/screens/puzzles/sheet-choice.ts';
import { partText } from '../../../lib/puzzles/shipped.ts';
import { FakeBrowser } from '../../fakes.ts';

const set = new PuzzleSet(async (part) => partText(part));
const WISH = { kind: 'four-three', rule: 'renju', level: 'medium' } as const;

test('chosen puzzles are as wished, never repeat, and are found again by their ids', async () => {
  const uses = { ...new FakeBrowser().openTab(), set };
  const first = await choosePuzzles(uses, WISH, { chosen: [], count: 6, seed: 1 });
  const all = [
    ...first,
    ...(await choosePuzzles(uses, WISH, { chosen: first, count: 6, seed: 1 })),
  ];
  const ids = all.map(({ id }) => id);
  expect(new Set(ids).size).toBe(12);
  for (const { rule, themes, rating = 0 } of all)
    expect([rule, themes.includes('four-three'), rating >= 900 && rating < 1400]).toEqual([
      'renju',
      true,
      true,
    ]);
  expect(await findPuzzles(uses, [...ids, ids[0], 'nothing', 'own-nothing'])).toEqual(all);
});

test('a problem of one’s own is printed with its title and its answers', async () => {
  const uses = { ...new FakeBrowser().openTab(), set };
  const position = checkQuery({ position: 'g8h8i8j8/b2c2d2e2/b', rule: 'renju' });
  const answers = { right: ['f8', 'k8'], line: ['f8'] } as const;
  await addOwnPuzzles(uses.store, [{ position, rule: 'renju', title: 'Mine', answers }]);
  const own = await choosePuzzles(
    uses,
    { ...WISH, kind: 'own' },
    { chosen: [], count: 6, seed: 1 },
  );
  expect(own.map(problemOfPuzzle)).toMatchObject([{ title: 'Mine', answers, position }]);
});
