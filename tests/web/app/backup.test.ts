import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { apply } from '../../../lib/game/game.ts';
import { KINDS } from '../../../web/app/kinds.ts';
import { LESSON_STARS } from '../../../web/model/lessons/stars.ts';
import { makeBackup, restoreBackup, type Restored } from '../../../web/base/storage/backup.ts';
import type { Store } from '../../../web/base/storage/store.svelte.ts';
import { FILES, listFiles, type StoredFile } from '../../../web/model/files/file-store.ts';
import { listGames } from '../../../web/model/games/game-store.ts';
import { gamesInProgress, saveRevision } from '../../../web/model/games/revision.ts';
import { OUTCOMES } from '../../../web/model/players/outcomes.ts';
import { OWN_PUZZLES } from '../../../web/model/puzzles/own-puzzles.ts';
import { PREFERENCES } from '../../../web/parts/settings/preferences.ts';
import { describeRestore } from '../../../web/screens/library/describe-restore.ts';
import { FAILED_PUZZLES, SOLVED_PUZZLES } from '../../../web/model/puzzles/results.ts';
import { FakeBrowser, fillStorage, LEVEL_3, PERSON, unplayed } from '../fakes.ts';

const RELEASED = readFileSync('tests/fixtures/v1/backup.zip');
const restore = (store: Store, bytes?: Uint8Array) =>
  restoreBackup(store, KINDS, new Blob([bytes!]));
const backUp = async (store: Store) => (await makeBackup(store)).bytes;
const report = async (store: Store, bytes: Uint8Array) =>
  describeRestore((await restore(store, bytes)) as Restored).join(' ');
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
    .match(/export const \w+(: \w*Kind<| = \w+Kind[(<])/g);
  expect(new Set(KINDS.map(({ name }) => name)).size).toBe(definitions!.length);
});

test('the backup of the first release is restored whole, and is written again the same', async () => {
  const { store } = new FakeBrowser().openTab();
  const { 'wuzi.json': json, ...contents } = unzipSync(RELEASED);
  const index = JSON.parse(strFromU8(json));
  expect(await report(store, RELEASED)).toContain(
    `Games added: ${index.games.length}. Files and studies added: ${index.files.length}.`,
  );

  expect(await listGames(store, Infinity, () => true)).toHaveLength(index.games.length);
  expect(await listFiles(store)).toHaveLength(index.files.length);
  for (const [name, { value }] of index.values) {
    // The kind and grade of puzzle are no longer settings.
    const expected = name === 'puzzle-filter' ? { rule: value.rule } : value;
    expect(
      await store.get(
        KINDS.find((kind) => kind.name === name)!,
        '',
      ),
    ).toMatchObject(expected);
  }
  expect(store.damagedCount).toBe(0);

  expect(await report(store, RELEASED)).toBe('Everything in this backup was here already.');
  const { 'wuzi.json': again, ...contentsAgain } = unzipSync(await backUp(store));
  expect(JSON.parse(strFromU8(again))).toEqual(index);
  expect(contentsAgain).toEqual(contents);
});

test('a backup holds the stars of lessons', async () => {
  const [first, second] = [new FakeBrowser().openTab().store, new FakeBrowser().openTab().store];
  await first.put(LESSON_STARS, '', { 'five/1': 3, 'five/2': 1 });
  await second.put(LESSON_STARS, '', { 'five/2': 2 });
  await report(second, await backUp(first));
  expect(await second.get(LESSON_STARS, '')).toEqual({ 'five/1': 3, 'five/2': 2 });
});

test('a backup that was unpacked, and zipped again with its folder, is restored', async () => {
  const { store } = new FakeBrowser().openTab();
  const files = Object.entries(unzipSync(RELEASED)).map(([name, bytes]) => [`mine/${name}`, bytes]);
  const rezipped = zipSync({
    '__MACOSX/mine/._wuzi.json': strToU8('x'),
    ...Object.fromEntries(files),
  });
  expect(await report(store, rezipped)).toContain('Files and studies added');
  expect(await report(store, RELEASED)).toBe('Everything in this backup was here already.');
});

const id = fc.constantFrom('a', 'b', 'c');
const work = fc.record({
  games: fc.dictionary(
    id,
    fc.record({
      points: fc.subarray(['h8', 'h9', 'i9'] as const),
      resigns: fc.constantFrom(undefined, 0 as const, 1 as const),
    }),
  ),
  studies: fc.dictionary(id, fc.constantFrom('one', 'two')),
  solved: fc.dictionary(id, fc.constant(true as const)),
  failed: fc.dictionary(id, fc.constant(true as const)),
  puzzles: fc.subarray(['h8', 'h9']),
});
type Work = typeof work extends fc.Arbitrary<infer Value> ? Value : never;

async function browserWith({
  games = {},
  studies = {},
  solved = {},
  failed = {},
  puzzles = [],
}: Partial<Work>) {
  const browser = new FakeBrowser();
  const { store } = browser.openTab();
  for (const [id, { points, resigns }] of Object.entries(games)) {
    const played = { ...unplayed(id.charCodeAt(0), {}, [PERSON, LEVEL_3]), id };
    const act = (seat: 0 | 1, action: Parameters<typeof apply>[2]) => {
      const applied = apply(played.game, seat, action, 0);
      played.game = applied.ok ? applied.value : expect.unreachable();
    };
    for (const [turn, point] of points.entries()) act(turn % 2 ? 1 : 0, { type: 'place', point });
    if (resigns !== undefined) act(resigns, { type: 'resign' });
    await saveRevision(store, played);
  }
  for (const [id, text] of Object.entries(studies)) await saveStudy(store, id, text);
  await store.value(SOLVED_PUZZLES).update(() => solved);
  await store.value(FAILED_PUZZLES).update(() => failed);
  const rest = { size: 15, rule: 'renju', mode: 'vcf', gameId: 'a' } as const;
  await store
    .value(OWN_PUZZLES)
    .update(() => Object.fromEntries(puzzles.map((position) => [position, { position, ...rest }])));
  return { browser, store };
}

/** A line for each thing that a person would miss. A game's line grows as the game goes on. */
async function holdings(store: Store) {
  const lines = [];
  for (const { id, game } of await listGames(store, Infinity, () => true))
    lines.push(`game ${id[0]} ${game.log.map((logged) => JSON.stringify(logged))}`);
  for (const { id } of await listFiles(store))
    lines.push(`study ${id[0]} ${strFromU8(await store.bytes(FILES, id))}`);
  for (const kind of [OUTCOMES, SOLVED_PUZZLES, FAILED_PUZZLES, OWN_PUZZLES]) {
    const value = (await store.get<object>(kind, '')) ?? {};
    const rows = Array.isArray(value) ? value : Object.entries(value);
    lines.push(...rows.map((row) => `${kind.name} ${JSON.stringify(row)}`));
  }
  return lines;
}

test("restoring either browser's backup in the other loses nothing, and a second time changes nothing", () =>
  fc.assert(
    fc.asyncProperty(work, work, async (...works) => {
      const both = await Promise.all(works.map(browserWith));
      const before = (await Promise.all(both.map(({ store }) => holdings(store)))).flat();
      const backups = await Promise.all(both.map(({ store }) => backUp(store)));
      for (const [index, { browser, store }] of both.entries()) {
        await restore(store, backups[1 - index]);
        const after = await holdings(store);
        expect(before.filter((line) => !after.some((each) => each.startsWith(line)))).toEqual([]);

        const games = await listGames(store, Infinity, () => true);
        const [finished, open] = [true, false].map((over) =>
          games.filter(({ game }) => !!game.result === over),
        );
        expect((await store.get(OUTCOMES, '')) ?? []).toHaveLength(finished.length);
        expect(await gamesInProgress(store, 0)).toEqual(open);

        const once = await browser.dump();
        expect(await report(store, backups[1 - index])).toContain('here already');
        expect(await browser.dump()).toEqual(once);
      }
    }),
    { seed: 1, numRuns: 40 },
  ));

test('a restore says what it did', async () => {
  const here = await browserWith({
    studies: { a: 'one' },
    games: { a: { points: ['h8'], resigns: undefined } },
  });
  const there = await browserWith({
    studies: { a: 'two', b: 'two' },
    games: { a: { points: ['h8'], resigns: 0 } },
  });
  expect(await report(here.store, await backUp(there.store))).toBe(
    'Files and studies added: 1. Brought up to date: 1. Changed in both places, so both versions are kept: 1. Results, puzzles, lessons, kept analysis and settings were joined to those here.',
  );
});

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
  const backup = await backUp(store);
  expect(await restore(store, backup)).toBe('storage');
  free();
  const other = new FakeBrowser().openTab().store;
  await restore(other, backup);
  expect(strFromU8(await other.bytes(FILES, 'a'))).toBe('unsaved');
});

test('if storage cannot be read, a backup holds this visit, and says that it is not whole', async () => {
  const browser = new FakeBrowser();
  vi.spyOn(browser.database, 'run').mockRejectedValue(new DOMException('', 'SecurityError'));
  const { store } = browser.openTab();
  await saveStudy(store, 'a', 'unsaved');
  const { bytes, isWhole } = await makeBackup(store);
  expect([isWhole, strFromU8(unzipSync(bytes)['contents/a'])]).toEqual([false, 'unsaved']);
});

test('a file that has lost its bytes does not spoil the backup', async () => {
  const { browser, store } = await browserWith({ studies: { a: 'one' } });
  await browser.write('files', 'b', { version: 1 });
  expect(await report(new FakeBrowser().openTab().store, await backUp(store))).toContain(
    'studies added: 1',
  );
});

test('what storage would not take is saved once a deletion makes room', async () => {
  const { browser, store } = await browserWith({ studies: { a: 'one' } });
  const free = fillStorage();
  await saveStudy(store, 'b', 'two');
  expect(store.holdsUnsaved).toBe(true);
  free();
  await store.delete(FILES, 'a');
  await browser.settle();
  expect([store.holdsUnsaved, Object.keys((await browser.dump()).files)]).toEqual([false, ['b']]);
});

test.each([true, false])(
  'lasting storage is asked for once there is work to keep (granted: %s)',
  async (isGranted) => {
    const persist = vi.fn(async () => isGranted);
    const { store } = new FakeBrowser().openTab({ persist });
    await store.value(PREFERENCES).update((all) => ({ ...all, sound: false }));
    await saveRevision(store, unplayed(0));
    expect(persist).not.toHaveBeenCalled();
    for (const id of 'ab') await saveStudy(store, id, 'one');
    expect([persist.mock.calls.length, store.mayBeEvicted]).toEqual([1, !isGranted]);
  },
);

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
