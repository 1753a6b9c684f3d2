import { SAMPLES, zipOf } from '../lib/records/samples.ts';
import { readFileSync } from 'node:fs';
import { deflateSync, strToU8 } from 'fflate';
import { fnv1a } from '../../lib/base/hash.ts';
import { App, expect, test } from './app.ts';

const SGF = '(;PB[<i>One</i>]PW[Two]RE[B+];B[hh]C[<script>];W[ig](;B[jf])(;B[aa]))';
const TWO_GAMES = `${SGF}(;PB[Three]RE[W+];B[hh];W[gg];B[ff];W[ff])`;

async function download(app: App, button: string) {
  const [file] = await Promise.all([app.page.waitForEvent('download'), app.button(button).click()]);
  return readFileSync(await file.path());
}

test('a file opens, is searched and explored, and can be deleted and brought back', async ({
  app,
  page,
}) => {
  await app.open('/games');
  await app.chooseFile('Open a file', 'games.txt', TWO_GAMES);
  await expect(page.getByText('Game 2, move 4: f10 already holds a stone')).toBeVisible();
  await page.getByRole('combobox', { name: 'Rule' }).selectOption('renju');
  await app.link('<i>One</i> vs Two').click();
  await expect(page.getByText('Renju · 15×15 · Black won')).toBeVisible();
  await page.keyboard.press('Home');
  await app.play('h8 g7');
  await app.tab('Explorer');
  await expect(page.getByRole('row', { name: /\bf6 (\S+ )?2 / })).toContainText(
    /Black won\s*1.*White won\s*1/s,
  );

  await app.open('/games');
  await page.getByRole('searchbox').fill('three');
  await expect(app.link('Three vs ?')).toBeVisible();
  await page.getByRole('searchbox').fill('');
  await app.button('Delete: games.txt').click();
  await expect(app.link('games.txt')).toBeHidden();
  await app.button('Undo').click();
  await expect(app.link('games.txt')).toBeVisible();
});

test('a dropped file that cannot be read leaves the game as it was', async ({ app, page }) => {
  await app.start();
  await app.play('h8');
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['(;B[hh];W[i'], 'cut.sgf'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await expect(app.alert('Line 1, column 10: The file ends before')).toBeVisible();
  await app.answer('Close');
  await expect(app.stones).toHaveCount(1);
});

test('a pasted game is exported, drawn, and opened from its link elsewhere', async ({
  app,
  page,
  browser,
}) => {
  await app.open('/games');
  await app.button('Paste').click();
  await page.getByRole('dialog').getByRole('textbox').fill(SGF);
  await app.answer('Open');
  await app.button('Share').click();
  expect(String(await download(app, 'Download'))).toContain(';W[ig]\n(;B[jf])\n(;B[aa]))');
  await page.getByRole('combobox', { name: 'Record format' }).selectOption('pos');
  await expect(app.alert('cannot hold variations, comments')).toBeVisible();
  expect([...(await download(app, 'Download'))]).toEqual([3, 0x70, 0x62, 0x54]);
  for (const kind of ['SVG', 'PNG', 'GIF']) {
    expect((await download(app, kind)).toString('latin1', 0, 4).toUpperCase()).toContain(kind);
  }

  const [link] = (await page.getByRole('textbox', { name: 'Link' }).inputValue()).split('@');
  const friend = new App(await browser.newPage());
  await friend.page.goto(`${link}@1`);
  await expect(friend.page.getByRole('textbox', { name: 'Comment' })).toHaveValue('<script>');
  await friend.page.goto(link.slice(0, -5));
  await expect(friend.alert('The link is damaged or incomplete.')).toBeVisible();
  await friend.page.close();
});

test('a short link that swells is refused, by a worker', async ({ app, page }) => {
  const sgf = strToU8(`(;SZ[22]${'(;TR[aa:vv])'.repeat(87_000)})`);
  const data = Buffer.from(deflateSync(sgf, { level: 9 })).toString('base64url');
  await app.open(`/analyse/link/1.${fnv1a(data).toString(36)}.${data}`);
  await expect(app.alert('too large for a link')).toBeVisible();
  expect(page.workers().map((worker) => worker.url())).toEqual([
    expect.stringContaining('catalogue'),
  ]);
});

test('a backup brings games, files and settings to another browser', async ({
  app,
  page,
  browser,
}) => {
  await app.start();
  await app.turnOn('Move numbers');
  await app.play('h8');
  await app.use('Resign');
  await app.answer('White');
  await app.open('/games');
  await app.chooseFile('Open a file', 'games.sgf', TWO_GAMES);
  await expect(page.getByRole('heading', { name: 'games.sgf' })).toBeVisible();
  await app.open('/games');
  const backup = await download(app, 'Back up');

  const other = new App(await browser.newPage(), page.url().split('#')[0]);
  await other.open('/games');
  await other.chooseFile('Restore', 'cut.zip', backup.subarray(0, 200));
  await expect(other.alert('not a Wuzi backup')).toBeVisible();
  await other.chooseFile('Restore', 'backup.zip', backup);
  await expect(other.page.getByText('Games added: 1.')).toBeVisible();
  await expect(other.page.getByText('Keep a backup.')).toBeVisible();
  await other.link('games.sgf').click();
  await expect(other.link('Three vs ?')).toBeVisible();
  await other.page.goBack();
  await other.link('Player 1 vs Player 2').click();
  await expect(other.page.locator('[data-mark=label]')).toHaveText('1');
  await other.page.close();
});

test('a zip of problems opens, and says which file it left out', async ({ app, page }) => {
  const zip = zipOf({
    'club.json': SAMPLES.puzzles,
    'board.txt': SAMPLES.diagram,
    'a.html': '<p>',
  });
  await app.open('/games');
  await app.chooseFile('Open a file', 'problems.zip', Buffer.from(zip));
  await expect(app.link('Club')).toBeVisible();
  await expect(app.link('White to move')).toBeVisible();
  await expect(page.getByText('a.html: This part was left out.')).toBeAttached();
});

test('the detector of character sets is downloaded only for text that is not Unicode', async ({
  app,
  page,
}) => {
  const downloads: string[] = [];
  page.context().on('request', (request) => {
    if (request.url().includes('detect-charset')) downloads.push(request.url());
  });
  for (const [encoding, count] of [
    ['utf8', 0],
    ['latin1', 1],
  ] as const) {
    await app.open('/games');
    await app.chooseFile(
      'Open a file',
      'game.sgf',
      Buffer.from('(;GN[Åke Müller];B[hh])', encoding),
    );
    await expect(page.getByRole('heading', { name: 'Åke Müller', level: 1 })).toBeVisible();
    expect(downloads).toHaveLength(count);
  }
});
