import { expect, test } from './app.ts';

/** Black threatens a four-three at h8. White is to move, and can stop it. */
const THREAT = 'e8f8g8h9h10/d8g9f7l3l4j5k5/w';

test('a lost game leads to its review, and the review to another try', async ({ app, page }) => {
  await app.start({ mode: 'engine', opponent: 8, position: THREAT });
  await app.playUntilTheEnd();
  await app.link('Review').click();
  await expect(page.getByRole('heading', { name: 'Move 1, a15, lost the game' })).toBeVisible();
  const sentence = page.getByText('This leaves Black a four-three at h8: a forced win in 5.');
  await expect(sentence.getByRole('link')).toHaveAttribute('href', '#/learn/four-three');
  await expect(page.getByText('Turning point: move 1')).toBeVisible();
  await expect(page.locator('[data-mark=tag]')).toContainText(/[?×]/);
  await expect(page.locator('[data-mark=ghost]')).toHaveCount(1);
  await expect(page.locator('.line.four, .line.three')).toHaveCount(2);
  await app.button('Play the line').click();
  await expect(page.locator('[data-mark=ghost]')).toHaveCount(5);
  await expect(page.locator('.line.win')).toHaveCount(1);

  await app.link('Add to a study').click();
  await expect(app.button('variation: 1 h8!')).toBeVisible();
  await expect(page).toHaveURL(/analyse\/study/);
  await page.goBack();
  await app.link('Analyse').click();
  await expect(page.getByRole('group', { name: 'Moves' }).getByRole('img').first()).toBeVisible();
  await expect(sentence).toBeVisible();
  await app.open('/games');
  await page.getByRole('searchbox').fill('won');
  await expect(app.link('You lost')).toBeHidden();
  await page.getByRole('searchbox').fill('lost');
  await expect(app.link('You lost')).toBeVisible();
  await page.reload();
  await app.link('Learn').click();
  await app.link('Your progress').click();
  await expect(app.link('Lesson:')).toBeVisible();
  await page.getByRole('link', { name: 'Allowing a forced win', exact: true }).click();
  await expect(sentence).toBeVisible();
  expect(page.workers()).toEqual([]);

  await app.button('Try again from here').click();
  await expect(app.status).toContainText('Your turn');
  await expect(app.stones).toHaveCount(12);
  await expect(app.button('Practice')).toBeVisible();
  await app.play('h8');
  await app.link('Home').click();
  await expect(page.getByRole('dialog')).toContainText('It is practice');
});

test('Review inside a variation judges the line on the board', async ({ app, page }) => {
  await app.open('/analyse/position/freestyle/15/g8h8i8/g9h9h7/w');
  await app.play('j8');
  await page.keyboard.press('ArrowLeft');
  await app.play('a1 j8');
  await app.button('Share').click();
  await page.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(app.cell('a1')).toHaveAttribute('data-stone', 'white');
  await app.button('Review').click();
  await expect(page.getByRole('heading', { name: 'Move 1, a1, lost the game' })).toBeVisible();
  await expect(app.status).toContainText('leaves the main line with move 1, a1');
  await expect(page.getByText('This leaves the open three on row 8.')).toBeVisible();
  await expect(page.locator('.line.three')).toHaveCount(1);
});

test('a missed win is kept as a puzzle, and is put right in the review', async ({ app, page }) => {
  await app.start({ position: 'g8h8i8/g3h3i3/b' });
  await app.play('o15 j3');
  await app.use('Resign');
  await app.answer('Black');
  await app.link('Review').click();
  await expect(app.link('is now a puzzle')).toHaveAttribute('href', '#/puzzles/own');
  await app.button('Learn from Black’s mistakes').click();
  await page.reload();
  await expect(app.status).toContainText('Black');
  await app.play('a1');
  await expect(app.status).toContainText('a1 is not it');
  await app.button('Try another move').click();
  await app.play('j8');
  await expect(app.status).toContainText(/Yes, j8 is good\s*This wins with an open four/);
  await app.button('Next').click();
  await page.reload();
  await expect(app.status).toContainText(/You found 1 of 1\s*Each is kept as a puzzle/);
  await page.getByText('Back to the review').first().click();
  await expect(page.getByRole('row', { name: 'Accuracy' })).toContainText('%');
});

test('a hint says why, and draws the threat', async ({ app, page }) => {
  await app.start({ position: 'g8h8i8/g9h10/w' });
  await app.use('Hint');
  await expect(app.status).toContainText(/Hint: [fj]8\. This blocks the open three on row 8\./);
  await expect(page.locator('.line.three')).toHaveCount(1);
});
