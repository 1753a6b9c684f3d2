// What the first release stored must come back whole. These tests see it only through the screens.
import { readFileSync } from 'node:fs';
import { expect, test, type App } from './app.ts';

interface Dump {
  name: string;
  version: number;
  stores: Record<string, { autoIncrement: boolean; records: [IDBValidKey, unknown][] }>;
  localStorage: Record<string, string>;
}

const fixture = (name: string) => readFileSync(`tests/fixtures/v1/${name}`);

/** Fills the browser's storage from a page of the same origin that does not run the app. */
async function arriveWith({ page }: App, name: string) {
  await page.goto('./health');
  await page.evaluate(
    async (text) => {
      const dump: Dump = JSON.parse(text, (_, value) =>
        value?.$bytes ? Uint8Array.from(atob(value.$bytes), (byte) => byte.charCodeAt(0)) : value,
      );
      Object.assign(localStorage, dump.localStorage);
      const request = indexedDB.open(dump.name, dump.version);
      request.onupgradeneeded = () => {
        for (const [name, { autoIncrement, records }] of Object.entries(dump.stores)) {
          const store = request.result.createObjectStore(name, { autoIncrement });
          for (const [key, value] of records) store.put(value, key);
        }
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
    },
    String(fixture(name)),
  );
}

async function expectStones(app: App, black: string, white: string) {
  await expect(app.stones).toHaveCount(`${black} ${white}`.split(' ').length);
  const pointsOf = (colour: string) =>
    app.page
      .locator(`[data-stone=${colour}]`)
      .evaluateAll((cells) => cells.map((cell) => cell.getAttribute('data-point')).sort());
  expect(await pointsOf('black')).toEqual(black.split(' ').sort());
  expect(await pointsOf('white')).toEqual(white.split(' ').sort());
}

async function openFromLibrary(app: App, name: RegExp) {
  await app.open('/games');
  await app.page.getByRole('link', { name }).click();
}

const FINISHED_GAMES = [
  [/Monkey.*lost.*10 moves.*Freestyle/, 'a15 d15 g15 j15 m15', 'd12 d10 d11 d9 d8'],
  [/Chick.*lost.*2 moves.*Standard · 13×13/, 'g7', 'f6'],
  [/Black won.*9 moves.*Renju.*10 min \+ 5 s/, 'h8 i8 j8 k8 l8', 'h9 i9 j9 a1'],
  [/White won.*2 moves/, 'g8 h8 i8 o15', 'g3 h3 i3 j3'],
  [/Ann vs Bo.*You won.*5 min/, 'h8 i8 j8 k8 l8', 'a1 a3 a5 a7'],
] as const;

async function expectStudiesAndFiles(app: App) {
  const comment = app.page.getByRole('textbox', { name: 'Comment' });
  await openFromLibrary(app, /^Two replies/);
  await app.button('3 j10').click();
  await expect(comment).toHaveValue('The main line.');
  await app.button('variation: 2 h9').click();
  await expect(comment).toHaveValue('直指 <b>direct</b> ] \\');

  await openFromLibrary(app, /^Set-up.*Renju · 13×13/);
  await app.button('variation: 1 a1').click();
  await expect(comment).toHaveValue('Added later.');
  await expectStones(app, 'g7 h7', 'g8 a1');

  await openFromLibrary(app, /^小林 vs Zoë/);
  await app.button('3 e7').click();
  await expect(comment).toHaveValue('Forced.');
  await expectStones(app, 'g7 h7 f7', 'g8 i7 e7');

  await openFromLibrary(app, /^short\.pos.*Renju/);
  await expectStones(app, 'h8 j10', 'i9');

  await openFromLibrary(app, /^club\.sgf.*2 games/);
  await expect(app.link('North vs South')).toBeVisible();
  await app.link('East vs West').click();
  await expectStones(app, 'h8 f10', 'g9 f9');
}

async function expectProgressAndSettings(app: App) {
  const { page } = app;
  await app.open();
  await expect(page.getByText('Your rating')).toContainText(/590.*2 games/s);
  await expect(page.getByText('Caro · 19×19')).toBeVisible();

  await app.open('/puzzles/kplfng3h');
  await expect(page.getByText('You have solved this one before.')).toBeVisible();
  await app.open('/puzzles');
  await expect(page.getByText('A second try')).toBeVisible();
  await app.open('/puzzles/own');
  await expectStones(app, 'g8 h8 i8', 'g3 h3 i3');

  await app.open('/analyse/position/freestyle/15/h8i9');
  await expect(page.getByRole('region', { name: 'Engine' }).getByRole('listitem')).toHaveCount(2);

  await app.open('/online');
  await expect(page.getByText('Ann', { exact: true }).first()).toBeVisible();

  await app.button('Settings').click();
  await expect(page.getByRole('radio', { name: 'Dark' })).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Move numbers' })).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Sounds' })).not.toBeChecked();
  await app.answer('Close');
}

async function expectEverything(app: App) {
  for (const [name, black, white] of FINISHED_GAMES) {
    await openFromLibrary(app, name);
    await expectStones(app, black, white);
  }
  await expectStudiesAndFiles(app);
  await expectProgressAndSettings(app);
  await expect(app.alert(/damaged|storage/i)).toHaveCount(0);

  await app.open();
  await app.link('Continue your game').click();
  await expectStones(app, 'h8', 'h7');
  await app.button('Resume').click();
  await app.play('a1');
  await expect(app.stones).toHaveCount(4);
}

test('a browser database of the first release opens whole', async ({ app }) => {
  await arriveWith(app, 'browser.json');
  await expectEverything(app);
  expect(await app.page.evaluate(() => ({ ...localStorage }))).toMatchObject(
    JSON.parse(String(fixture('browser.json'))).localStorage,
  );
});

test('a backup of the first release is restored whole', async ({ app }) => {
  await app.open('/games');
  await app.chooseFile('Restore', 'backup.zip', fixture('backup.zip'));
  await expect(app.link('club.sgf')).toBeVisible();
  await expectEverything(app);
});

test('its paused game between two people goes on, with their colours and clocks', async ({
  app,
}) => {
  await arriveWith(app, 'browser-two-players.json');
  await app.open();
  await app.link('Continue your game').click();
  await expectStones(app, 'h8 i8', 'a1 c3');
  await expect(app.page.getByRole('timer', { name: 'Player 1' })).toHaveText('10:10');
  await expect(app.page.getByRole('timer', { name: 'Player 2' })).toHaveText('10:05');
  await app.button('Resume').click();
  await app.play('j8');
  await expectStones(app, 'h8 i8 j8', 'a1 c3');
});
