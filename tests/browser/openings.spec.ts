import { expect, test, type App } from './app.ts';

/**
 * Between them these use every control. `?text` expects it of the status, `>name` presses,
 
 * and `#n` declares.
 */
const SCRIPTS: Record<string, string[]> = {
  Swap2: [
    'h8 i9 j7',
    '>Place two more',
    'c3 d4',
    '?Player 1’s turn',
    '>Take White',
    '?Player 1 took White',
    'a1',
  ],
  Yamaguchi: ['h8 h9 i9', '#3', '>Take Black', 'g7', '?fifth move 1 of 3', 'i8 i7 j8 i7 a1'],
  'Taraguchi-10': [
    ...['h8', '>Take Black', 'h9', '>Take Black', 'i9', '>Take White', 'g7'],
    ...['>Offer ten fifth moves', 'i8 i7 j8 j9 j10 g9 f8 g8 i10 g10', '?Keep one', 'i8 a1'],
  ],
};

async function follow(app: App, line: string) {
  const text = line.slice(1);
  if (line.startsWith('?')) await expect(app.status).toContainText(text);
  else if (line.startsWith('>')) await app.button(text).click();
  else if (line.startsWith('#')) {
    await app.page.getByLabel('Fifth moves').selectOption(text);
    await app.button('Declare').click();
  } else await app.play(line);
}

for (const [opening, script] of Object.entries(SCRIPTS)) {
  test(`${opening} is guided step by step`, async ({ app }) => {
    await app.start({ rule: 'Renju', opening });
    for (const line of script) await follow(app, line);
    await expect(app.cell('a1')).toHaveAccessibleName('a1, white, last move');
    await expect(app.status).toContainText('Black’s turn');
    await expect(app.page.locator('[data-mark=ghost] text')).toHaveCount(0);
  });
}

test('a short phone shows all three Swap2 choices', async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await app.start({ opening: 'Swap2' });
  for (const points of ['h8 h9 i9', 'a1 b2']) {
    await app.play(points);
    await page.evaluate(() => scrollTo(0, 0));
    await expect(app.button('Take White')).toBeInViewport({ ratio: 1 });
    await page.locator('.choices button').last().click();
  }
});

test('a small phone shows all three Taraguchi choices, and the swaps so far', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.start({ rule: 'Renju', opening: 'Taraguchi-10' });
  for (const line of ['h8', '>Take Black', 'h9', '>Take Black', 'i9', '>Take Black', 'g7']) {
    await follow(app, line);
  }
  await page.evaluate(() => scrollTo(0, 0));
  await expect(app.button('Offer ten fifth moves')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('button', { name: 'Colours were swapped' })).toHaveText([
    '1 h8',
    '3 i9',
  ]);
});

test('the engine proposes a named opening, offers fifth moves and plays on', async ({ app }) => {
  await app.start({ mode: 'engine', starter: 'Computer', rule: 'Renju', opening: 'RIF' });
  await app.button('Take White').click();
  await expect(app.page.getByRole('region', { name: 'Moves' })).toContainText(/[DI]\d+ [A-Z]\w+/);
  await app.play('l12');
  await expect(app.status).toContainText('Keep one');
  await app.page.getByRole('gridcell', { name: 'on offer' }).first().click();
  await app.play('d4');
  await expect(app.stones).toHaveCount(7);
});
