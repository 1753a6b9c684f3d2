import { App, expect, test } from './app.ts';

/** Black threatens a four-three at h8. White is to move, and can stop it. */
const THREAT = 'e8f8g8h9h10/d8g9f7l3l4j5k5/w';

test('a variation and its comment are kept through a reload, and turn with the board', async ({
  app,
  page,
}) => {
  await app.open('/analyse');
  await app.play('h8 i9 j10');
  await expect(page.getByRole('region', { name: 'Engine' }).getByRole('listitem')).toHaveCount(3);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await app.play('h9');
  await page.getByRole('textbox', { name: 'Comment' }).fill('<b>direct</b>');
  await app.button('Delete from here').click();
  await app.button('Undo').click();
  await app.tab('Board');
  await app.button('Rotate').click();
  await page.getByRole('textbox', { name: 'Title' }).fill('Mine');
  await app.open('/games');
  await expect(app.link('Mine')).toBeVisible();

  await page.reload();
  await app.link('Mine').click();
  await app.button('variation: 2 i8').click();
  await expect(page.getByRole('textbox', { name: 'Comment' })).toHaveValue('<b>direct</b>');
  await expect(app.cell('i8')).toHaveAttribute('data-stone', 'white');
});

test('the tools list the defences, prove a win and refute a defence', async ({ app, page }) => {
  await app.open(`/analyse/position/renju/15/${THREAT}`);
  await app.tab('Tools');
  await app.button('Defences').click();
  await expect(page.getByText('Every move but these is proven to lose.')).toBeVisible();
  await expect(app.button('h8')).toBeVisible();
  await app.play('a1');
  await app.button('Win by fours').click();
  await expect(page.getByText('Proven: Black has a forced win in 5.')).toBeVisible();
  await expect(page.getByText('No win by fours is shorter.')).toBeVisible();
  await app.button('Try a defence').click();
  await app.play('a3');
  await expect(app.cell('i8')).toHaveAttribute('data-stone', 'black');
  await expect(page.getByText('Black won')).toBeVisible();

  await app.tab('Moves');
  await expect(app.button('Pass')).toBeDisabled();
  for (let move = 0; move < 2; move++) await app.button('Previous move').click();
  await app.play('a5');
  await expect(page.getByRole('region', { name: 'Engine' })).toContainText('Win in 1');
  await expect(app.cell('i8')).not.toHaveAttribute('data-stone');
});

test('the explorer shows unknown results and more games, and starts no study', async ({
  app,
  page,
}) => {
  await app.open('/games');
  await app.chooseFile(
    'Open a file',
    'games.sgf',
    `(;RE[B+];B[hh];W[hg])${'(;B[hh];W[hg])'.repeat(11)}`,
  );
  await expect(page.locator('li a').first()).toBeVisible();
  await app.open('/analyse');
  await app.tab('Explorer');
  await expect(page.getByRole('row').filter({ hasText: 'h8' })).toContainText(
    /Black won\s+1\s*No result\s+11/,
  );
  await page.getByRole('table').getByRole('button', { name: 'h8' }).click();
  await app.button('More games').click();
  await expect(page.locator('.cards li')).toHaveCount(12);
  await expect(page.locator('.cards li a').first()).toHaveAttribute('href', /@1$/);
  await expect(page).toHaveURL(/#\/analyse\/book\/freestyle\/h8$/);
  await app.button('Review').click();
  await expect(page.getByRole('list', { name: 'Moves' })).toContainText('h8');
});

test('an opening leads to the book, and from there to a swap under its rule', async ({
  app,
  page,
}) => {
  await app.open('/openings');
  await app.link('D11 Zuisei').click();
  await expect(page.getByText('D11 Zuisei')).toBeVisible();
  const best = (await page.getByRole('table').getByRole('button').first().textContent())!.trim();
  await expect(app.cell(best)).toHaveAttribute('aria-label', /\d%/);
  await page.getByRole('table').getByRole('button').first().click();
  await page.reload();
  await expect(app.stones).toHaveCount(4);
  await app.button('Previous move').click();
  const rate = page.getByRole('cell', { name: /%$/ }).first();
  const withOneOffer = parseInt(await rate.innerText());
  await page.getByRole('combobox', { name: 'Fifth moves to offer' }).selectOption('8');
  await expect.poll(async () => parseInt(await rate.innerText())).toBeGreaterThan(withOneOffer);
  await app.button('Play from here').click();
  await page.getByRole('combobox', { name: 'Opening rule' }).selectOption('soosyrv-8');
  await app.button('Play as White').click();
  await expect(page.getByText('Choose your colour.').first()).toBeVisible();
  await expect(app.stones).toHaveCount(3);
});

test("a game's offers show at move 4, and hide no reply at move 5", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await app.open('/games');
  const fourth = ';B[hh];W[hg];B[hj];W[gg]';
  await app.chooseFile('Open a file', 'offers.sgf', `(;RU[Renju]${fourth};B[ig]5A[gi][aa])`);
  await expect(app.cell('g7')).toHaveAttribute('aria-label', /\d%/);
  await app.button('Previous move').click();
  await expect(page.getByText(/Fifth moves offered: A.g7/)).toBeVisible();
  await expect(app.cell('g7')).toHaveAttribute('aria-label', /on offer/);
  const turn = page.getByRole('status').filter({ hasText: 'Black to move' });
  expect((await turn.boundingBox())!.height).toBeLessThan(30);
});

test('a rehearsal that is given up is no game for the explorer', async ({ app, page }) => {
  await app.open('/analyse/book/renju/h8h9h6');
  await app.button('Play from here').click();
  await page.getByRole('combobox', { name: 'Opening rule' }).selectOption('taraguchi-10');
  await app.button('Play as White').click();
  // The opponent has made no choice of colour, so none is reported.
  await expect(page.getByText('Choose your colour.').first()).toBeVisible();
  await expect(page.getByText(/took Black/)).toHaveCount(0);
  await app.use('Resign');
  await app.answer('Resign');
  await expect(page.locator('.over')).toBeVisible();
  await app.open('/analyse/book/renju/h8h9h6');
  await expect(page.getByText('Play games, or open a database')).toBeVisible();
});

test('a proof marks the move before it, mirrored and in a new tab, until it is cleared', async ({
  app,
  page,
}) => {
  const engine = page.getByRole('region', { name: 'Engine' });
  await app.open('/analyse/position/freestyle/15/h8h9i8a1j8b3');
  await expect(engine).toContainText('Win in 3');
  await page.keyboard.press('ArrowLeft');
  await expect(app.cell('b3')).toHaveAttribute('aria-label', /Loss in 4/);
  await app.open('/analyse/position/freestyle/15/h8h9g8o1f8');
  // The second tab can only learn of it from storage, so it is written once that tab shows it.
  const other = new App(await page.context().newPage());
  await expect(async () => {
    await other.page.goto('about:blank');
    await other.page.goto(page.url());
    await expect(other.cell('n3')).toHaveAttribute('aria-label', /Loss in 4/, { timeout: 5000 });
  }).toPass();
  await app.button('Engine settings').click();
  await app.answer('Clear kept analysis');
  await app.answer('Yes, clear it all');
  await expect(page.getByText('Cleared.')).toBeVisible();
  for (const tab of [app, other])
    await expect(tab.cell('n3')).not.toHaveAttribute('aria-label', /Loss/);
});

test('a set-up position is checked, and overlays name its threats', async ({ app, page }) => {
  await app.open('/analyse');
  await app.tab('Board');
  await app.button('Set up a position').click();
  await app.play('a1 b1 c1 d1 e1');
  await expect(app.alert('Black has already won, with a1 b1 c1 d1 e1.')).toBeVisible();
  await page.getByRole('textbox', { name: 'Position' }).fill('h8/h8/w');
  await expect(app.alert('already holds a stone')).toBeVisible();
  await page.getByRole('textbox', { name: 'Position' }).fill(THREAT);
  await app.button('Analyse').click();
  await expect(app.stones).toHaveCount(12);

  const best = page.getByRole('region', { name: 'Engine' }).locator('.move').first();
  const first = (await best.textContent())!.trim();
  await app.button('Exclude moves').click();
  await app.play(first);
  await expect(app.cell(first)).toHaveAttribute('aria-label', /excluded/);
  await expect(best).not.toHaveText(first);

  await app.tab('Board');
  await page.getByRole('combobox', { name: 'Overlay' }).selectOption('threats');
  await expect(page.getByText('four-three available at h8')).toBeVisible();
  await page.getByRole('combobox', { name: 'Overlay' }).selectOption('black-weights');
  await expect(app.cell('h8')).toHaveAttribute('aria-label', 'h8, empty, 3');
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test("a previewed line leaves the board when the solver's tab opens", async ({ app, page }) => {
    await app.open('/analyse/position/freestyle/15/h8i9');
    const line = page.getByRole('region', { name: 'Engine' }).getByRole('listitem').first();
    await line.getByRole('button').nth(1).tap();
    await expect(page.locator('[data-mark=ghost]').first()).toBeVisible();
    await page.getByRole('radio', { name: 'Tools' }).tap();
    await expect(page.locator('[data-mark=ghost]')).toHaveCount(0);
  });
});
