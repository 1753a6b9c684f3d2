import type { Page } from '@playwright/test';
import { Visitor } from '../../scripts/online/visitor.ts';
import { expect, test, type App } from './app.ts';
import { expectAccessible, expectToFit } from './inspect.ts';

// Each tour visits its screens in their fullest states.
type Visit = (screen: string, sign: string) => Promise<void>;

async function play(app: App, visit: Visit) {
  const { page } = app;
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
  await app.link('Home').click();
  await visit('question', 'dialog');
  await page.locator('dialog .primary').click();
  await page.getByRole('radio', { name: 'Owl' }).check();
  await visit('home', 'a.primary');
  await app.link('All opponents').click();
  await visit('ladder', 'li button');

  await page.getByRole('button', { name: /^Owl/ }).click();
  await page.locator('dialog .danger').click();
  await app.play('h8');
  await expect(page.locator('.choices button').or(page.locator('.playable')).first()).toBeVisible();
  await app.button('Menu').click();
  await visit('menu', 'dialog');
  await app.answer('Resign');
  await page.locator('dialog .danger').click();
  await visit('result', '.over');

  await app.open('/games');
  await visit('games', 'li');
  await app.open('/progress');
  await visit('progress', '.plot');
  await app.open('/benchmark');
  await app.button('Cancel').click();
  await page.locator('summary').click();
  await visit('benchmark', 'details li');
}

async function study(app: App, visit: Visit) {
  const { page } = app;
  const game =
    '(;PB[Someone with a long name]PW[W]RE[B+];B[hh];W[hg](;B[ih]C[Note];W[aa];B[jh];W[ab];B[kh])(;B[aa]))';
  await app.open('/openings');
  await visit('openings', '.share');
  await app.open('/games');
  await app.chooseFile('Open a file', 'games.sgf', `${game}(;B[hh];W[hh])`);
  await visit('file', 'li');
  await page.locator('li a').first().click();
  await app.play('h8 h9');
  await visit('analysis', '.move');
  await app.tab('Explorer');
  await visit('explorer', '.cards li');
  await app.tab('Tools');
  await app.button('Grade moves').click();
  await page.locator('.rank').first().waitFor();
  await app.button('Stop').click();
  await visit('tools', '.rank');
  await app.tab('Board');
  await page.getByRole('combobox', { name: 'Overlay' }).selectOption('score-table');
  await visit('overlay', '[data-mark=score]');
  await app.button('Share').click();
  await page.locator('dialog select').selectOption('pos');
  await visit('share', 'dialog');
  await page.keyboard.press('Escape');
  await app.button('Annotate').click();
  await app.button('Chapters').click();
  await app.answer('This position');
  await app.button('Chapters').click();
  await visit('chapters', 'dialog select');
  await app.answer('Open: Chapter 1');
  await app.button('Hand out').click();
  await visit('hand out', 'dialog svg');
  await app.answer('Try it');
  await app.play('a1');
  await visit('pupil', '.wrong');
  await page.goBack();
  await app.button('Hand out').click();
  await app.answer('Print a sheet');
  await visit('sheet', 'figure');
  await page.goBack();
  await app.button('Review').click();
  await visit('review', '.primary');
  await page.locator('.primary').last().click();
  await visit('practice', '.task');
  await app.link('Learn').click();
  await visit('course', 'li a');
  await app.open('/learn/right-end');
  await app.play('c5');
  await visit('lesson', '.wrong');
  await app.open('/puzzles/all');
  await visit('puzzles', '.cards svg');
  await app.link('Puzzles').click();
  await page.locator('.tools button').nth(1).click();
  await visit('puzzle', '[data-mark=ghost]');
}

async function online(app: App, visit: Visit) {
  const rival = await new Visitor(process.env.PLAYWRIGHT_TEST_BASE_URL!, 'W'.repeat(24)).welcomed();
  await rival.challenge({ rule: 'renju', opening: 'soosyrv-8' }, 'open');
  await app.open('/online');
  await app.chooseName('Guest');
  await visit('lobby', 'li .primary');
  await app.button('Invite a friend by link').click();
  await app.answer('Create the challenge');
  await visit('invitation', 'svg[role=img]');
  await app.button('Withdraw').click();
  const started = rival.next('started');
  await app.button('Accept').click();
  const { room } = await started;
  await rival.act(room, { type: 'place', point: 'h8' }, 0);
  await rival.do(room, { type: 'chat', text: 'W'.repeat(200) });
  await rival.do(room, { type: 'ask-undo' });
  await visit('online game', '.news button');
  rival.socket.close();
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
    return [
      ...document.querySelectorAll<HTMLElement>(
        '*:not(svg *, .visually-hidden, .line, .line *, .name *)',
      ),
    ]
      .filter((element) => element.checkVisibility() && spills(element))
      .map((element) => element.outerHTML.slice(0, 120))
      .concat(boardIsCut ? ['the board'] : []);
  });
}

for (const tour of [play, study, online]) {
  test(`the ${tour.name} screens fit in each language, and pass axe in both themes`, async ({
    app,
    page,
  }) => {
    test.slow();
    await tour(app, async (screen, sign) => {
      await expect(page.locator(sign).first()).toBeVisible();
      await expectToFit(page, screen, () => overflowing(page));
      await expectAccessible(page, screen);
    });
  });
}
