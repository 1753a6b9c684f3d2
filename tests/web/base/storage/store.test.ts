import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Database } from '../../../../web/base/storage/database.ts';
import { settingsKind, tableKind, type Kind } from '../../../../web/base/storage/kind.ts';
import { Store } from '../../../../web/base/storage/store.svelte.ts';
import { FakeTimers } from '../../../lib/clock/fake-timers.ts';
import { FakeBrowser, fillStorage } from '../../fakes.ts';

/** Version 1 had `words`, version 2 called it `text`, and version 3 added `stars`. */
const NOTES: Kind<{ text: string; stars: number }> = {
  name: 'notes',
  hasBytes: true,
  schema: v.object({ text: v.string(), stars: v.number() }),
  migrations: [(old) => ({ text: Reflect.get(old, 'words') }), (old) => ({ ...old, stars: 0 })],
  merge: (kept) => kept,
};
const NOTE = { text: 'h8', stars: 2 };
const SEEN = tableKind('seen', v.literal(true));
const LOOK = settingsKind('look', {
  size: v.fallback(v.number(), 1),
  isDark: v.fallback(v.boolean(), false),
});

test('a new kind needs no new table, and lists only its own records', async () => {
  const { store } = new FakeBrowser().openTab();
  await store.put({ ...NOTES, name: 'notes-2' }, 'c', NOTE);
  await store.put(NOTES, 'b', NOTE, { bytes: Uint8Array.of(7) });
  await store.put(NOTES, 'a/1', NOTE);
  expect(await store.ids(NOTES)).toEqual(['a/1', 'b']);
  expect([await store.get(NOTES, 'b'), [...(await store.bytes(NOTES, 'b'))]]).toEqual([NOTE, [7]]);
  await store.delete(NOTES, 'b');
  expect([await store.ids(NOTES), (await store.bytes(NOTES, 'b')).length]).toEqual([['a/1'], 0]);
  expect(store.changesTo(NOTES)).toBe(3);
});

test('a record of each earlier version is migrated, and is written as the latest', async () => {
  const browser = new FakeBrowser();
  const { store } = browser.openTab();
  await browser.write('values', 'notes/1', { version: 1, words: 'one' });
  await browser.write('values', 'notes/2', { version: 2, text: 'two' });
  expect(await store.get(NOTES, '1')).toEqual({ text: 'one', stars: 0 });
  expect(await store.get(NOTES, '2')).toEqual({ text: 'two', stars: 0 });
  await store.put(NOTES, '1', NOTE);
  expect((await browser.dump()).values['notes/1']).toEqual({ ...NOTE, version: 3 });
});

test.each([null, 'h8', { version: 0 }, { version: 1.5 }, { version: 3, text: 1 }])(
  'the damaged record %j is set aside once',
  async (record) => {
    const browser = new FakeBrowser();
    const { store } = browser.openTab();
    await browser.write('values', 'notes/a', record);
    expect(await Promise.all([store.get(NOTES, 'a'), store.get(NOTES, 'a')])).toEqual([
      undefined,
      undefined,
    ]);
    const { values, damaged } = await browser.dump();
    expect([values, Object.values(damaged)]).toEqual([
      {},
      [{ store: 'values', key: 'notes/a', record }],
    ]);
    expect(store.damagedCount).toBe(1);
  },
);

test('a record of a later version is neither set aside nor written over', async () => {
  const browser = new FakeBrowser();
  const { store } = browser.openTab();
  await browser.write('values', 'look', { version: 2, value: 'later' });
  const before = await browser.dump();
  const look = store.value(LOOK);
  await look.load();
  await look.update((value) => ({ ...value, size: 3 }));
  expect([look.current.size, store.stateOf(LOOK, ''), store.damagedCount]).toEqual([
    3,
    'unsaved',
    0,
  ]);
  expect(await browser.dump()).toEqual(before);
});

test('a record is saving, then saved, or unsaved and still readable', async () => {
  const { store } = new FakeBrowser().openTab();
  const saving = store.put(NOTES, 'a', NOTE);
  expect(store.stateOf(NOTES, 'a')).toBe('saving');
  await saving;
  expect(store.stateOf(NOTES, 'a')).toBe('saved');

  const free = fillStorage();
  await store.put(NOTES, 'b', NOTE);
  expect([store.stateOf(NOTES, 'b'), store.trouble]).toEqual(['unsaved', 'full']);
  expect([await store.ids(NOTES), await store.get(NOTES, 'b')]).toEqual([['a', 'b'], NOTE]);
  free();
  await store.put(NOTES, 'b', NOTE);
  expect(store.stateOf(NOTES, 'b')).toBe('saved');
});

test('a database that never answers is given up after three seconds', async ({
  onTestFinished,
}) => {
  const { open } = indexedDB;
  indexedDB.open = () => new IDBOpenDBRequest();
  onTestFinished(() => void (indexedDB.open = open));
  const timers = new FakeTimers();
  const store = new Store(new Database('silent', timers), { postMessage() {}, onmessage: null });
  expect(await timers.until(store.put(NOTES, 'a', NOTE), 3000)).toBe('unsaved');
  expect([store.trouble, await store.get(NOTES, 'a')]).toEqual(['blocked', NOTE]);
});

test('two tabs that change one value at once keep both changes, and follow each other', async () => {
  const browser = new FakeBrowser();
  const [one, two] = [1, 2].map(() => browser.openTab().store.value(LOOK));
  one.fields.size = 5;
  two.fields.isDark = true;
  await browser.settle();
  expect([one.current, two.current]).toEqual(Array(2).fill({ size: 5, isDark: true }));
});

test('a change that could not be saved goes in with the next one', async () => {
  const browser = new FakeBrowser();
  const seen = browser.openTab().store.value(SEEN);
  const see = (id: string) => seen.update((ids) => ({ ...ids, [id]: true }));
  await see('a');
  const free = fillStorage();
  await see('b');
  free();
  await see('c');
  expect(await browser.openTab().store.get(SEEN, '')).toEqual({ a: true, b: true, c: true });
});
