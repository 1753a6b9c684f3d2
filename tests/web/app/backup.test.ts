import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { apply } from '../../../lib/game/game.ts';
import { KINDS } from '../../../web/app/kinds.ts';
import { makeBackup, restoreBackup } from '../../../web/base/storage/backup.ts';
import type { Store } from '../../../web/base/storage/store.svelte.ts';
import { FILES, listFiles, type StoredFile } from '../../../web/model/files/file-store.ts';
import { listGames, PLAYED_GAMES } from '../../../web/model/games/game-store.ts';
import { OUTCOMES } from '../../../web/model/players/rating.ts';
import { PREFERENCES } from '../../../web/parts/settings/preferences.ts';
import { SOLVED_PUZZLES } from '../../../web/screens/puzzles/progress.ts';
import { FakeBrowser, fillStorage, unplayed } from '../fakes.ts';

const RELEASED = readFileSync('tests/fixtures/v1/backup.zip');
const restore = (store: Store, bytes?: Uint8Array) =>
  restoreBackup(store, KINDS, new Blob([bytes!]));
const zipOf = (index: object) =>
  zipSync({
    'wuzi.json': strToU8(
      JSON.stringify({
        format: 'wuzi-backup',
        version: 1,
        values: [],
        games: [],
        files: [],
        damaged: [],
        ...index,
      }),
    ),
  });

function saveStudy(store: Store, id: string, text: string) {
  const preview = { size: 15, rule: 'renju', position: '' } as const;
  const study: StoredFile = {
    id,
    name: text,
    savedAt: 1,
    kind: 'study',
    choices: {},
    games: 1,
    preview,
  };
  return store.put(FILES, id, study, { bytes: strToU8(text) });
}

test('every kind that the app defines is known to a restore', async () => {
  const sources = import.meta.glob('../../../web/**/*.ts', {
    query: '?raw',
    import: 'default',
    eager: true,
  });
  const definitions = Object.values(sources)
    .join()
    .match(/export const \w+(: Kind<| = \w+Kind[(<])/g);
  expect(new Set(KINDS.map(({ name }) => name)).size).toBe(definitions!.length);
});

test('the backup of the first release is restored whole, and is written again the same', async () => {
  const { store } = new FakeBrowser().openTab();
  const { 'wuzi.json': json, ...contents } = unzipSync(RELEASED);
  const index = JSON.parse(strFromU8(json));
  expect(await restore(store, RELEASED)).toMatchObject({
    games: index.games.length,
    files: index.files.length,
  });

  expect(await listGames(store, Infinity, () => true)).toHaveLength(index.games.length);
  expect(await listFiles(store)).toHaveLength(index.files.length);
  for (const [name, { value }] of index.values) {
    expect(
      await store.get(
        KINDS.find((kind) => kind.name === name)!,
        '',
      ),
    ).toEqual(value);
  }
  expect(store.damagedCount).toBe(0);

  await restore(store, RELEASED);
  const { 'wuzi.json': again, ...contentsAgain } = unzipSync((await makeBackup(store))!);
  expect(JSON.parse(strFromU8(again))).toEqual(index);
  expect(contentsAgain).toEqual(contents);
});

const id = fc.constantFrom('a', 'b');
const work = fc.record({
  games: fc.dictionary(id, fc.subarray(['h8', 'h9', 'i9'] as const)),
  studies: fc.dictionary(id, fc.constantFrom('one', 'two')),
  solved: fc.dictionary(id, fc.constant(true as const)),
  results: fc.subarray(['first', 'second', 'third']),
});
type Work = typeof work extends fc.Arbitrary<infer Value> ? Value : never;

async function browserWith({ games, studies, solved, results }: Work) {
  const browser = new FakeBrowser();
  const { store } = browser.openTab();
  for (const [id, points] of Object.entries(games)) {
    const played = { ...unplayed(0), id: `game-${id}` };
    for (const [turn, point] of points.entries()) {
      const applied = apply(played.game, turn % 2 ? 1 : 0, { type: 'place', point }, 0);
      if (applied.ok) played.game = applied.value;
    }
    await store.put(PLAYED_GAMES, played.id, played);
  }
  for (const [id, text] of Object.entries(studies)) await saveStudy(store, id, text);
  await store.value(SOLVED_PUZZLES).update(() => solved);
  await store.value(OUTCOMES).update(() => results.map((id) => ({ id, opponent: 4, points: 0 })));
  return { browser, store };
}

test("restoring one browser's backup in another loses nothing, and a second time changes nothing", () =>
  fc.assert(
    fc.asyncProperty(work, work, async (here, there) => {
      const { browser, store } = await browserWith(here);
      const backup = await makeBackup((await browserWith(there)).store);
      await restore(store, backup);

      const lines = (await listGames(store, Infinity, () => true)).map(
        ({ id, game }) => `${id[5]} ${game.moves}`,
      );
      const studies = [];
      for (const { id } of await listFiles(store))
        studies.push(`${id[0]} ${strFromU8(await store.bytes(FILES, id))}`);
      for (const each of [here, there]) {
        for (const [id, moves] of Object.entries(each.games)) {
          expect(lines.some((line) => line.startsWith(`${id} ${moves}`))).toBe(true);
        }
        for (const [id, text] of Object.entries(each.studies))
          expect(studies).toContain(`${id} ${text}`);
      }
      expect(await store.get(SOLVED_PUZZLES, '')).toEqual({ ...here.solved, ...there.solved });
      expect((await store.get(OUTCOMES, ''))!.map(({ id }) => id)).toEqual([
        ...new Set([...here.results, ...there.results]),
      ]);

      const once = await browser.dump();
      await restore(store, backup);
      expect(await browser.dump()).toEqual(once);
    }),
    { seed: 1, numRuns: 40 },
  ));

test('results without ids are joined after the history that they share', () => {
  const [win, loss] = [1, 0].map((points) => ({ opponent: 4, points }) as const);
  const joined = OUTCOMES.merge([win, win, loss], [win, loss, loss]);
  expect(joined.map(({ points }) => points)).toEqual([1, 1, 0, 0, 0]);
  expect(OUTCOMES.merge(joined, [win, loss, loss])).toEqual(joined);
});

test('a backup fills in the settings that were never chosen here, at once', async () => {
  const browser = new FakeBrowser();
  const { store } = browser.openTab();
  const preferences = store.value(PREFERENCES);
  await preferences.update((all) => ({ ...all, theme: 'light' }));
  await restore(
    store,
    zipOf({ values: [['preferences', { version: 1, value: { theme: 'dark', sound: false } }]] }),
  );
  await browser.settle();
  expect(preferences.current).toMatchObject({ theme: 'light', sound: false });
});

test('later versions and unknown kinds are carried and left alone, and damage is set aside', async () => {
  const browser = new FakeBrowser();
  await browser.write('values', 'preferences', { version: 2 });
  const values = {
    preferences: { version: 1, value: {} },
    'lessons/1': { version: 1 },
    setup: { version: 9 },
  };
  const backup = zipOf({ values: Object.entries(values), games: [['bad', { version: 1 }]] });
  for (let time = 0; time < 2; time++) await restore(browser.openTab().store, backup);
  const dump = await browser.dump();
  expect(dump.values).toEqual({ ...values, preferences: { version: 2 } });
  expect(Object.values(dump.damaged)).toEqual([
    { store: 'games', key: 'bad', record: { version: 1 } },
  ]);
});

test('a backup holds what storage would not take', async () => {
  const { store } = new FakeBrowser().openTab();
  const free = fillStorage();
  await saveStudy(store, 'a', 'unsaved');
  const backup = await makeBackup(store);
  expect(await restore(store, backup)).toBe('storage');
  free();
  const other = new FakeBrowser().openTab().store;
  await restore(other, backup);
  expect(strFromU8(await other.bytes(FILES, 'a'))).toBe('unsaved');
});

test.each([
  ['not-a-backup', RELEASED.subarray(0, 200)],
  ['not-a-backup', zipOf({ files: [['without-bytes', { version: 1 }]] })],
  ['newer-version', zipOf({ version: 2 })],
])('a file that is %s changes nothing', async (error, bytes) => {
  const browser = new FakeBrowser();
  const before = await browser.dump();
  expect(await restore(browser.openTab().store, bytes)).toBe(error);
  expect(await browser.dump()).toEqual(before);
});
