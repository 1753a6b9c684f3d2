import { App, expect, test } from './app.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

test('a coach makes three chapters, and a pupil solves them from the link on a phone', async ({
  app,
  page,
  browser,
  baseURL,
}) => {
  const field = (name: string) => page.getByRole('textbox', { name, exact: true });
  async function setUpChapter(position: string) {
    await app.button('Chapters').click();
    await app.answer('Set up a position');
    await field('Position').fill(position);
    await app.button('Analyse').click();
  }

  await app.open('/analyse/position/freestyle/15/h8g8i8a1j8a3');
  await field('Comment').fill(`Make a four. ${MARKUP}`);
  await app.button('Annotate').click();
  await app.play('k8 h9');
  await app.button('Annotate').click();
  await app.play('k8');
  await field('Comment').fill('That is a four.');
  await app.button('Previous move').click();
  await app.play('h9');
  await field('Comment').fill('Only a two.');

  await setUpChapter('g8h8i8/a1a3/w');
  await app.play('j8');

  await setUpChapter('e8f8g8h9h11/d8b2c2d2/b');
  await app.tab('Tools');
  await app.button('Win by fours').click();
  await app.button('Add to the study').click();
  await app.button('Chapters').click();
  await field('Name of the study').fill('Tuesday');
  await field('Title: Chapter 1').fill(MARKUP);
  await app.answer('Close');
  await app.button('Hand out').click();
  const link = await field('Link for the pupil').inputValue();

  const phone = await browser.newContext({ baseURL, viewport: { width: 390, height: 740 } });
  const pupil = new App(await phone.newPage());
  const fetched: string[] = [];
  phone.on('request', (request) => fetched.push(request.url()));
  await pupil.page.goto(link);
  await expect(pupil.page.locator('hgroup')).toHaveText(`Tuesday ${MARKUP}`);
  await expect(pupil.status).toHaveText(`Your move, as Black Make a four. ${MARKUP}`);
  await expect(pupil.stones).toHaveCount(6);
  await expect(pupil.cell('h9')).toHaveAccessibleName('h9, empty, B');
  await expect(pupil.button('Hint')).toBeHidden();
  await pupil.play('h9');
  await expect(pupil.status).toHaveText('Not that one Only a two.');
  await pupil.button('Try again').click();
  await pupil.play('k8');
  await expect(pupil.status).toContainText('That is a four.');
  await pupil.button('Next').click();
  await pupil.page.reload();
  await pupil.play('j8');
  await pupil.button('Next').click();
  for (const [move, stones] of [
    ['h8', 11],
    ['h10', 13],
  ] as const) {
    await pupil.play(move);
    await expect(pupil.stones).toHaveCount(stones);
  }
  await pupil.cell('h7').or(pupil.cell('h12')).and(pupil.page.locator('.playable')).click();
  await pupil.button('Next').click();
  await expect(pupil.page.getByRole('heading')).toHaveText('You have finished the lesson');
  expect(fetched.filter((url) => /\.wasm|weights/.test(url))).toEqual([]);
  await phone.close();

  await app.answer('Print a sheet');
  await expect(page.locator('figcaption').first()).toContainText(`1. ${MARKUP}`);
  await expect(page.locator('.paper li')).toHaveText([/k8\s+That is a four/, /j8/, /h8 i8/]);
});

test('a long lesson keeps its button in view, and each note comes with its move', async ({
  app,
  page,
}) => {
  const chapter = `(;FOR[pupil]AB[hh]AW[aa]PL[B]C[${'Find it. '.repeat(80)}]
    (;B[ih];W[jh]C[And now?];B[gh])(;B[cc]C[No.];W[dd];B[ee]C[Too slow.]TR[hh]))`;
  await page.setViewportSize({ width: 390, height: 740 });
  await app.open('/games');
  await app.chooseFile('Open a file', 'lesson.sgf', chapter.repeat(20));
  await app.button('Skip').click({ trial: true });
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await app.play('c13');
  await expect(app.status).toHaveText('Not that one No.');
  await page.locator('.tools [data-repeats]').last().click();
  await expect(app.status).toHaveText('Not that one No. Too slow.');
  await expect(app.cell('h8')).toHaveAccessibleName(/triangle/);
  await app.button('Try again').click();
  await app.play('i8');
  await expect(app.stones).toHaveCount(4);
  await app.play('a1');
  await app.button('Try again').click();
  await expect(app.status).toHaveText('Your move, as Black And now? Your move again.');
});

test('24 puzzles fill whole pages of A4 and of Letter, and one more has the answers', async ({
  app,
  page,
}) => {
  await app.open('/puzzles/sheet');
  for (const count of [6, 12, 18, 24]) {
    await app.button('Add 6').click();
    await expect(page.getByRole('figure')).toHaveCount(count);
  }
  await page.emulateMedia({ colorScheme: 'dark', media: 'print' });
  await expect(page.locator('html[data-theme=dark]')).toHaveCSS('color-scheme', 'light');
  await page.emulateMedia({ media: null });
  for (const perPage of [6, 12]) {
    await app.tab(String(perPage));
    for (const format of ['A4', 'Letter']) {
      const pdf = (await page.pdf({ format })).toString('latin1');
      expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(24 / perPage + 1);
    }
  }
});
