import type { Page } from '@playwright/test';
import { App, expect, test } from './app.ts';

/** Writes a record as a damaged disk or another version of the app might, and counts a store. */
function inDatabase(page: Page, store: string, entries: [string, unknown][] = []) {
  return page.evaluate(
    async ({ store, entries }) => {
      const settled = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await settled(indexedDB.open('wuzi'));
      const records = database.transaction(store, 'readwrite').objectStore(store);
      for (const [key, value] of entries) records.put(value, key);
      const count = await settled(records.count());
      database.close();
      return count;
    },
    { store, entries },
  );
}

test('a reload in mid-game loses no move, and the engine still answers', async ({ app }) => {
  await app.start({ mode: 'engine' });
  await app.play('h8');
  await app.page.reload();
  await expect(app.cell('h8')).toHaveAttribute('data-stone', 'black');
  await expect(app.stones).toHaveCount(2);
});

test('two tabs show one game, and of two moves made at once one stands', async ({ app }) => {
  await app.start();
  const other = new App(await app.page.context().newPage());
  await other.page.goto(app.page.url());
  await app.play('h8');
  await expect(other.stones).toHaveCount(1);
  await other.play('i9');
  await expect(app.stones).toHaveCount(2);

  await app.page.evaluate(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await app.play('a1');
  await expect.poll(() => inDatabase(app.page, 'revisions')).toBe(4);
  await other.play('o15');
  await expect(other.cell('a1')).toHaveAttribute('data-stone', 'black');
  await expect(other.stones).toHaveCount(3);
});

test('a damaged record is set aside, a newer one is left alone, and the others open', async ({
  app,
}) => {
  await app.start();
  await app.play('h8');
  await inDatabase(app.page, 'games', [
    ['zz-damaged', { version: 1, game: 'h8' }],
    ['zz-newer', { version: 2 }],
  ]);
  await app.link('Library').click();
  await app.answer('Give up');
  await expect(app.alert('A damaged record was set aside')).toBeVisible();
  await expect(app.page.getByRole('listitem')).toHaveText([/Black won · 1 move/]);
  expect(await inDatabase(app.page, 'damaged')).toBe(1);

  await app.button('Delete').click();
  await expect(app.page.getByText('No games yet')).toBeVisible();
  expect(await inDatabase(app.page, 'games')).toBe(1);
});

for (const [warning, owner, method, error] of [
  ['blocking storage', 'IDBFactory', 'open', 'SecurityError'],
  ['Storage is full', 'IDBObjectStore', 'put', 'QuotaExceededError'],
] as const) {
  test(`play goes on with the warning "${warning}"`, async ({ app }) => {
    await app.page.addInitScript(
      ({ owner, method, error }) => {
        Reflect.set(globalThis[owner].prototype, method, () => {
          throw new DOMException('', error);
        });
      },
      { owner, method, error },
    );
    await app.start();
    await app.play('h8 i9');
    await expect(app.alert(warning)).toBeVisible();
    await app.link('Home').click();
    await app.answer('Keep for later');
    await app.link('Continue your game').click();
    await expect(app.stones).toHaveCount(2);
  });
}
