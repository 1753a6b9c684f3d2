import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkQuery } from '../../../../lib/engine/validate.ts';
import { scoreFromElo } from '../../../../lib/players/person-rating.ts';
import { chance } from '../../../../lib/players/chance.ts';
import { Catalogue } from '../../../../lib/records/catalogue.ts';
import { unpackGame } from '../../../../lib/records/pack.ts';
import { RULES } from '../../../../lib/rules/rule.ts';
import { KINDS } from '../../../../web/app/kinds.ts';
import { makeBackup, restoreBackup } from '../../../../web/base/storage/backup.ts';
import { FILES } from '../../../../web/model/files/file-store.ts';
import { LAST_SETUP } from '../../../../web/model/games/setup.ts';
import { addOwnPuzzles } from '../../../../web/model/puzzles/own-puzzles.ts';
import { noteResult, puzzleProgress } from '../../../../web/model/puzzles/progress.ts';
import { PuzzleSet } from '../../../../web/model/puzzles/puzzle-set.ts';
import { serve, type Dependencies } from '../../../../web/screens/puzzles/serve.ts';
import { partText } from '../../../lib/puzzles/shipped.ts';
import { FakeBrowser } from '../../fakes.ts';

const DAY = 86_400_000;
const PROBLEMS = [
  { black: 'g8 h8 i8', white: 'a1 a3 a5', side: 'black', goal: 'vcf', solution: 'f8' },
  { black: 'h8', white: 'i9', side: 'black', goal: 'other' },
  { black: 'g8 h8 i8', white: 'g3 h3 i3', side: 'white', solution: 'j3' },
];

function visit(browser = new FakeBrowser()) {
  const { store, timers } = browser.openTab();
  const fetched: number[] = [];
  const network = { isUp: true };
  const set = new PuzzleSet(async (part) => {
    if (!network.isUp) throw new TypeError('Failed to fetch');
    fetched.push(part);
    return partText(part);
  });
  const files = new Catalogue();
  const catalogue: Dependencies['catalogue'] = {
    read: async ({ id, name }) => files.add(id, await store.bytes(FILES, id), { name }),
    game: async ({ id }, index) => files.game(id, index) && unpackGame(files.game(id, index)!),
  };
  const ask = (argument = '', passed: string[] = []) =>
    serve({ store, timers, set, catalogue }, argument, passed);
  async function open(argument = '') {
    const served = await ask(argument);
    return typeof served === 'string' ? expect.unreachable(served) : served;
  }
  async function finish(solved: boolean, argument = '') {
    const served = await open(argument);
    timers.jump(1000);
    await noteResult(store, served.puzzle, solved, timers.now());
    return served;
  }
  const progress = () => puzzleProgress(store, timers.now());
  return { browser, store, timers, fetched, network, ask, open, finish, progress };
}

test.each(RULES)('a newcomer to %s gets an easy puzzle of that rule', async (rule) => {
  const { store, open } = visit();
  await store
    .value(LAST_SETUP)
    .update((setup) => ({ ...setup, settings: { ...setup.settings, rule } }));
  const { puzzle } = await open();
  expect(puzzle.rule).toBe(rule);
  expect(puzzle.rating).toBeLessThan(800);
  expect(puzzle.position.stones.size).toBeLessThanOrEqual(14);
});

test('one part is fetched, and a reload gives the same puzzle', async () => {
  const { browser, fetched, finish, open } = visit();
  await finish(true);
  expect(fetched).toEqual([0]);
  expect((await visit(browser).open()).puzzle.id).toBe((await open()).puzzle.id);
});

test.each([500, 1700])('the puzzles come to suit a person of strength %i', async (strength) => {
  const { open, finish, progress } = visit();
  const seen = new Set();
  for (let count = 0; count < 60; count++) {
    const { id, rating } = (await open()).puzzle;
    seen.add(id);
    await finish(chance(1, id) < scoreFromElo(strength - rating!));
  }
  expect(seen.size).toBe(60);
  expect(Math.abs(progress().rating - strength)).toBeLessThan(250);
});

test('failed puzzles come back among new ones, after three days', async () => {
  const { timers, finish } = visit();
  const failed = [(await finish(false)).puzzle.id, (await finish(false)).puzzle.id];
  expect((await finish(true)).as).toBe('next');
  timers.jump(3 * DAY);
  const later = [];
  for (let count = 0; count < 5; count++) later.push(await finish(true));
  expect(later.map(({ as }) => as)).toEqual(['returned', 'next', 'next', 'returned', 'next']);
  expect([later[0].puzzle.id, later[3].puzzle.id]).toEqual(failed);
});

test('a puzzle failed in one tab is not solved in another, or after a reload', async () => {
  const { browser, finish } = visit();
  const { id } = (await finish(false)).puzzle;
  const other = visit(browser);
  await other.finish(true, id);
  expect([other.progress().statusOf(id), other.progress().solvedCount]).toEqual(['failed', 0]);
});

test('the daily puzzle is the same for everyone, and another on each of 100 days', async () => {
  const [one, other] = [visit(), visit()];
  await one.finish(true);
  expect((await one.finish(true, 'daily')).puzzle.id).toBe((await other.open('daily')).puzzle.id);
  const ids = new Set();
  for (let day = 0; day < 100; day++, one.timers.jump(DAY))
    ids.add((await one.open('daily')).puzzle.id);
  expect(ids.size).toBe(100);
});

test('a theme, or the puzzles from your games, last only as long as their address', async () => {
  const { ask, open } = visit();
  const before = await open();
  expect((await open('theme/traps')).puzzle.themes).toContain('traps');
  expect(await ask('own')).toBe('no-own');
  expect(await open()).toEqual(before);
});

test.each(['nothing', 'theme/nothing', 'theme', 'own-x', 'constructor', 'file', 'file/x/1'])(
  'there is no puzzle at %s',
  async (argument) => expect(await visit().ask(argument)).toBe('missing'),
);

test('a part that could not be fetched is asked for again', async () => {
  const { network, ask, open } = visit();
  network.isUp = false;
  await expect(ask()).rejects.toThrow();
  network.isUp = true;
  expect((await open()).as).toBe('next');
});

test("a review's errors are puzzles, the latest game's first", async () => {
  const { store, ask, open, finish } = visit();
  const at = (position: string) => checkQuery({ position, rule: 'freestyle' });
  const error = { point: 'a1', colour: 'black', best: 'f8', bestWinRate: 1, cost: 1 } as const;
  const missed = { ...error, verdict: 'missed-win', winRate: 0.5, missed: 'vcf' } as const;
  const blunder = { ...error, verdict: 'blunder', winRate: 0 } as const;
  await addOwnPuzzles(store, [
    { position: at('g8h8i8/a3/b'), rule: 'freestyle', gameId: 'a', error: missed },
    { position: at('a3/g8h8i8/b'), rule: 'freestyle', gameId: 'b', error: blunder },
  ]);
  const passed = [(await open('own')).puzzle.id];
  const second = await ask('own', passed);
  expect(second).toMatchObject({ as: 'own', puzzle: { goal: 'win' } });
  expect(await ask('own', [...passed, second.puzzle.id])).toMatchObject({ as: 'next' });
  expect((await finish(true, 'own')).puzzle.goal).toBe('improve');
  expect((await finish(false, 'own')).puzzle.goal).toBe('win');
  expect(await ask('own')).toBe('own-done');
});

test("a file's problems are played in turn, without those that ask for no win", async () => {
  const { store, timers, ask, open, finish } = visit();
  const preview = { size: 15, rule: 'freestyle', position: '' } as const;
  const file = { id: 'f', name: 'a.json', savedAt: 0, choices: {}, games: 3, preview };
  const bytes = new TextEncoder().encode(JSON.stringify(PROBLEMS));
  await store.put(FILES, 'f', { ...file, kind: 'file' }, { bytes });
  expect(await finish(true, 'file/f')).toMatchObject({
    puzzle: { id: 'file/f/1', suggested: 'f8' },
    next: '#/puzzles/file/f/3',
  });
  expect(await finish(false, 'file/f')).toMatchObject({ puzzle: { number: 3 }, next: '#/file/f' });
  expect([await ask('file/f/2'), await ask('file/f/4')]).toEqual(['no-problems', 'missing']);

  timers.jump(3 * DAY);
  expect((await open()).puzzle.id).toBe('file/f/3');
  await store.delete(FILES, 'f');
  expect((await open()).as).toBe('next');
});

test("the first release's progress carries over, and all of it goes into a backup", async () => {
  const { store, open, finish, progress } = visit();
  await restoreBackup(store, KINDS, new Blob([readFileSync('tests/fixtures/v1/backup.zip')]));
  expect(await finish(true)).toMatchObject({ as: 'returned', puzzle: { id: 'hgq2swlp' } });
  expect(progress().statusOf('kplfng3h')).toBe('solved');
  expect((await open('own')).puzzle).toMatchObject({ id: 'own-8btxm1d7', goal: 'win' });
  await finish(true);

  const other = visit();
  await restoreBackup(other.store, KINDS, new Blob([(await makeBackup(store)).bytes]));
  await other.open();
  expect(other.progress()).toMatchObject({ rating: progress().rating, solvedCount: 3, streak: 1 });
});
