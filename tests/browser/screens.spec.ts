import type { Page } from '@playwright/test';
import { expect, test, type App } from './app.ts';
import { expectAccessible, expectToFit } from './inspect.ts';

/** Visits each screen in its fullest state. */
async function tour(app: App, check: (screen: string) => Promise<void>) {
  const { page } = app;
  const visit = async (screen: string, sign: string) => {
    await expect(page.locator(sign).first()).toBeVisible();
    await check(screen);
  };
  const choose = (index: number) => page.locator('.choices button').nth(index).click();

  await app.open('/new/engine');
  await page.locator('.players select').selectOption('10');
  await page.locator('.rules [type=radio]').nth(2).check();
  await page.locator('select:has([value=swap2])').selectOption('taraguchi-10');
  await page.locator('section:last-child select').selectOption({ index: 10 });
  await page.locator('summary').click();
  await visit('new game', '[type=number]');

  await page.locator('.players [type=radio]').nth(1).check();
  await page.locator('.start button').click();
  for (const point of ['h8', 'h9', 'i9']) {
    await app.play(point);
    await choose(0);
  }
  await app.play('g7 a1');
  await visit('choice of colour', '.choices button');

  await page.locator('header button').click();
  await visit('settings', 'dialog');
  await page.keyboard.press('Escape');
  await page.locator('a[href="#/"]').click();
  await visit('question', 'dialog');
  await page.locator('dialog .primary').click();
  await page.locator('select').selectOption('7');
  await visit('home', '.continue');

  await page.locator('button.play').click();
  await page.locator('dialog .danger').click();
  await app.play('h8');
  await expect(page.locator('.choices button').or(page.locator('.playable')).first()).toBeVisible();
  await page.locator('.tools button').last().click();
  await page.locator('dialog .danger').click();
  await visit('result', '.over');

  await app.open('/games');
  await visit('games', 'li');
  await app.open('/benchmark');
  await visit('benchmark', 'main button');
}

/** What sticks out of the window, or out of its own box without being meant to. */
function overflowing(page: Page) {
  return page.evaluate(() => {
    const width = document.documentElement.clientWidth;
    const spills = (element: HTMLElement) =>
      element.getBoundingClientRect().right > width + 1 ||
      (element.matches('html, button, label, h1, h2, p, dialog, .card, .panel') &&
        getComputedStyle(element).textOverflow !== 'ellipsis' &&
        element.scrollWidth > element.clientWidth + 1);
    const board = document.querySelector('[role=grid]')?.getBoundingClientRect();
    const boardIsCut = board && board.bottom + scrollY > innerHeight;
    return [...document.querySelectorAll<HTMLElement>('*:not(svg *, .visually-hidden, .line)')]
      .filter((element) => element.checkVisibility() && spills(element))
      .map((element) => element.outerHTML.slice(0, 120))
      .concat(boardIsCut ? ['the board'] : []);
  });
}

test('every screen fits in each language, and passes axe in both themes', async ({ app }) => {
  test.slow();
  await tour(app, async (screen) => {
    await expectToFit(app.page, screen, () => overflowing(app.page));
    await expectAccessible(app.page, screen);
  });
});
