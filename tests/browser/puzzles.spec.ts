import { SHIPPED } from '../lib/puzzles/shipped.ts';
import { expect, test, type App } from './app.ts';

async function puzzleOnBoard(app: App) {
  await expect(app.status).toContainText('to move');
  const points = await app.stones.evaluateAll((cells) => cells.map((cell) => cell.dataset.point));
  const isShown = ({ position: { stones } }: (typeof SHIPPED)[number]) =>
    stones.size === points.length && [...stones.keys()].every((point) => points.includes(point));
  return SHIPPED.find(isShown)!;
}

async function playLine(app: App, line: readonly string[]) {
  for (const move of line.filter((_, ply) => ply % 2 === 0)) {
    await expect(app.cell(move)).toHaveClass(/playable/);
    await app.play(move);
  }
}

test('one puzzle is solved and the next failed, and a reload mends neither', async ({
  app,
  page,
}) => {
  // The time of one result chooses the next puzzle.
  await page.clock.setFixedTime('2027-01-01T12:00:00Z');
  const rating = page.locator('.rating');
  await app.open('/puzzles');
  const first = await puzzleOnBoard(app);
  await expect(app.button('Next')).toBeDisabled();
  await playLine(app, first.answers.line);
  await expect(app.status).toContainText('Solved');
  await expect(rating).toContainText('+');
  await expect(page.getByText('1-day streak')).toBeVisible();

  await app.button('Next').click();
  const second = await puzzleOnBoard(app);
  expect(second.id).not.toBe(first.id);
  await page.locator('.playable').first().click();
  await expect(app.status).toContainText('Not that one');
  await expect(page.locator('[data-mark=ghost] text').first()).toHaveText('1');
  await expect(rating).toContainText('−');
  const afterFailing = await rating.locator('strong').textContent();

  await page.getByRole('link', { name: 'Not solved' }).click();
  await page.reload();
  await playLine(app, second.answers.line);
  await expect(app.status).toContainText('Finished');
  await expect(rating.locator('strong')).toHaveText(afterFailing!);
});

test('without a connection it says so, and can be tried again', async ({ app, page }) => {
  await page.route('**/*.tsv', (route) => route.abort());
  await app.open('/puzzles');
  await expect(app.alert('could not be loaded')).toBeVisible();
  await page.unroute('**/*.tsv');
  await page.context().route('**/*.wasm', () => undefined);
  await app.button('Try again').click();
  await expect(app.status).toContainText('to move');
  await page.locator('.playable').first().click();
  await expect(app.status).toContainText('Loading the engine');
});

test("a file's problems are played as puzzles, whatever its own answer", async ({ app, page }) => {
  const problems = [
    { title: 'Race', black: 'g8 h8 i8', white: 'g3 h3 i3', side: 'black', solution: 'f8' },
    { title: 'Hopeless', black: 'h8', white: 'f3 g3 h3 i3', side: 'black' },
  ];
  await app.open('/games');
  await app.chooseFile('Open a file', 'club.json', JSON.stringify(problems));
  await expect(app.link('Hopeless')).toContainText('Black to move');
  await expect(page.locator('hgroup')).toContainText('2 problems');
  await app.link('Solve as puzzles').click();
  await app.play('j8');
  await expect(app.status).toContainText('That’s right');
  await app.button('Hint').click();
  await page.getByRole('gridcell', { name: /hint/ }).click();
  await expect(app.status).toContainText('Finished');
  await app.button('Next').click();
  await expect(app.status).toContainText('finds no solution');
});
