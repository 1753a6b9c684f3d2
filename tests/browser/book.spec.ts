import { type App, expect, test } from './app.ts';

const BOOK = '**/openings-*.bin';

async function expectReply(app: App) {
  await app.start({ mode: 'engine', opponent: 10, rule: 'Renju' });
  await app.play('h8');
  await expect(app.stones).toHaveCount(2);
}

test('level 10 plays on without a damaged book, and keeps a good one for offline use', async ({
  app,
}) => {
  const context = app.page.context();
  const warning = app.page.getByText('The engine plays on without it.');
  await context.route(BOOK, (route) => route.fulfill({ body: '<!doctype html> Not the book' }));
  await expectReply(app);
  await expect(warning).toContainText('The opening book’s file is damaged.');

  await context.unrouteAll();
  const download = app.page.waitForRequest(BOOK);
  await app.page.reload();
  const isKept = async (url: string) => (await caches.match(url)) !== undefined;
  const url = (await download).url();
  await expect.poll(() => app.page.evaluate(isKept, url)).toBe(true);

  let downloads = 0;
  await context.route(BOOK, (route) => {
    downloads++;
    return route.abort();
  });
  await app.page.reload();
  await app.play('a1');
  await expect(app.stones).toHaveCount(4);
  await expect(warning).toBeHidden();
  expect(downloads).toBe(0);
});
