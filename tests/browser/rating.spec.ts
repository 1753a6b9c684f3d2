import { RATINGS } from '../../lib/players/level-ratings.ts';
import { expect, test } from './app.ts';

test('levels show their ratings, and a loss gives the person one and a suggestion', async ({
  app,
}) => {
  await app.fillForm({ mode: 'engine', opponent: 5 });
  await expect(app.page.getByRole('option', { name: /^Level 5/ })).toContainText(`${RATINGS[5]}`);
  await app.submit();
  await app.playUntilTheEnd();
  await app.open();
  await expect(app.page.getByText('Your rating')).toContainText('1 game');
  await app.button('Suggested: Level 2').click();
  await expect(app.page.getByText('This level suits you.')).toBeVisible();
});
