import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { CHAPTERS } from '../../web/guide/contents.ts';
import { expect, test, type App } from './app.ts';

function lesson(page: Page, title: string) {
  const card = page.getByRole('article', {
    name: new RegExp(`^${title}( \\p{Script=Han}|$)`, 'u'),
  });
  return {
    card,
    status: card.getByRole('status'),
    cell: (point: string) => card.locator(`[data-point="${point}"]`),
    button: (name: string) => card.getByRole('button', { name, exact: true }),
  };
}

async function eachChapter(app: App, check: (chapter: string) => Promise<void>) {
  for (const { id } of CHAPTERS) {
    await app.open(`/guide/${id}`);
    await expect(app.page.locator(`[aria-current][href="#/guide/${id}"]`)).toBeVisible();
    await check(id);
  }
}

test.use({ reducedMotion: 'reduce', serviceWorkers: 'block' });

test('a diagram can be followed, left and taken back', async ({ app }) => {
  await app.open();
  await app.link('Guide').click();
  await app.link('Attacks').click();
  const { status, cell, button } = lesson(app.page, 'Four-three');
  await cell('e5').click();
  await expect(status).toHaveText('Black e5: closed four and open three. White to move.');
  await cell('a1').click();
  await expect(button('Next move')).toBeHidden();
  await button('Previous move').click();
  await expect(cell('f5')).toHaveAccessibleName('f5, empty, suggested');
  for (let move = 2; move <= 5; move++) await button('Next move').press('Enter');
  await expect(status).toHaveText('Black made five in a row.');
  await button('Start again').click();
  await expect(status).toHaveText('Black to move.');
});

test('a foul shows its lines, and lapses unless it is claimed', async ({ app }) => {
  await app.open('/guide/fouls');
  const { card, status, cell, button } = lesson(app.page, 'Claiming a foul');
  await cell('e5').click();
  await expect(card.locator('.line.foul')).toHaveCount(2);
  await cell('a1').click();
  await expect(status).toContainText('has lapsed');
  await button('Previous move').click();
  await button('Claim a foul').click();
  await expect(status).toHaveText('Black fouled at e5: double three.');
});

test('an opening rule takes any choice, and refuses what it forbids', async ({ app }) => {
  await app.open('/guide/opening-rules');
  const swap2 = lesson(app.page, 'Swap2');
  await swap2.button('Take Black').click();
  await expect(swap2.status).toHaveText('Player 2 took Black. Player 1 (White) to move.');
  const offers = lesson(app.page, 'Two fifth moves');
  await offers.cell('i10').click();
  await expect(offers.status).toContainText('i10 is symmetric to i8');
});

test('an opening is shown when chosen, and named when placed', async ({ app }) => {
  await app.open('/guide/openings');
  await expect(app.page.getByRole('button', { name: /^[DI]\d+ / })).toHaveCount(26);
  await app.button('I13 Suisei 彗星').click();
  await expect(app.cell('f6')).toHaveAttribute('data-stone', 'black');
  await expect(app.cell('f6')).toBeInViewport();
  await app.button('Start again').click();
  await app.play('h8 g8 g7');
  await expect(app.page.getByRole('article').getByRole('status')).toContainText('D4 Kagetsu');

  await app.open('/guide/nothing');
  await expect(app.page.getByRole('heading')).toHaveText('There is no such page');
});

for (const locale of ['en-GB', 'zh-CN', 'zh-TW']) {
  test.describe(locale, () => {
    test.use({ locale });

    test('no chapter overflows, and each board fits the window', async ({ app }) => {
      await eachChapter(app, async (chapter) => {
        for (const [width, height] of [
          [320, 568],
          [844, 390],
          [1440, 900],
        ]) {
          await app.page.setViewportSize({ width, height });
          const misfits = await app.page
            .locator('html, .card, .board, main :is(a, button, p, h3)')
            .evaluateAll((all) =>
              all
                .filter(
                  (each) =>
                    each.scrollWidth > each.clientWidth + 1 ||
                    (each.matches('.board') && each.clientHeight > innerHeight),
                )
                .map((each) => each.outerHTML.slice(0, 120)),
            );
          expect.soft(misfits, `${chapter} at ${width}`).toEqual([]);
        }
      });
    });
  });
}

test('axe finds no violation in any chapter, in either theme', async ({ app }) => {
  const { page } = app;
  await page.addInitScript(axe.source);
  await eachChapter(app, async (chapter) => {
    for (const theme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme: theme });
      await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
      // Thousands of cells would take minutes, so only the last chapter's one board is included.
      const exclude = chapter === 'openings' ? [] : ['.board'];
      const found = await page.evaluate<string[]>(
        `axe.run(${JSON.stringify({ exclude })}).then(({ violations }) => violations.map(({ id }) => id))`,
      );
      expect.soft(found, `${chapter}, ${theme}`).toEqual([]);
    }
  });
});
