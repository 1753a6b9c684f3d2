import { expect, test } from './app.ts';

test('a lesson shows why a try is wrong, and keeps its stars', async ({ app, page }) => {
  const steps = page.getByRole('navigation', { name: 'Steps' }).getByRole('button');
  await app.open('/learn/four-three');
  await app.play('f5');
  await expect(app.status).toContainText('White plays e5, and your fours no longer win.');
  await app.button('Try again').click();
  await page.reload();
  await app.play('e5');
  await expect(app.status).toContainText('White answers at f5.');
  await app.play('e4');
  await expect(app.status.getByRole('img')).toHaveAccessibleName('2 of 3 stars');
  await app.button('Next').click();
  await expect(page).toHaveURL(/four-three\/2$/);

  await page.reload();
  await expect(steps.first()).toHaveAccessibleName('Step 1 2 of 3 stars');
  await expect(steps.nth(1)).toHaveAttribute('aria-current', 'step');
  await steps.first().click();
  await app.play('e5');
  await expect(app.status).toContainText('White answers at f5.');
  await app.play('e4');
  await expect(app.status.getByRole('img')).toHaveAccessibleName('3 of 3 stars');
  await app.open('/learn/four-three/7');
  await expect(page.getByRole('heading')).toHaveText('There is no such page');
});
