import type { Browser } from '@playwright/test';
import { serve } from '../../server/serve.ts';
import { App, expect, test } from './app.ts';

async function another(browser: Browser, address: string, name: string) {
  const app = new App(await browser.newPage(), address.split('#')[0]);
  await app.page.goto(address);
  await app.chooseName(name);
  return app;
}

async function invite(host: App, choose?: () => Promise<unknown>) {
  await host.button('Invite a friend by link').click();
  await host.page.getByRole('radio', { name: 'You' }).check();
  await choose?.();
  await host.answer('Create the challenge');
  await expect(host.page.getByRole('img', { name: 'QR code' })).toBeVisible();
  return host.page.getByRole('textbox', { name: 'Send this link' }).inputValue();
}

/** Each stone is played once the one before has arrived. */
async function alternate(players: App[], points: string) {
  for (const [turn, point] of points.split(' ').entries()) {
    await players[turn % players.length].page.locator(`[data-point="${point}"].playable`).click();
  }
}

test('two people play Swap2 to its end, with a reload, an undo, chat and a spectator', async ({
  app: host,
  page,
  browser,
}) => {
  test.slow();
  await host.open('/online');
  await host.chooseName('<b>Host');
  await host.button('Post an open challenge').click();
  await page.getByRole('radio', { name: 'You' }).check();
  await page.getByRole('combobox', { name: 'Opening rule' }).selectOption('swap2');
  await host.answer('Create the challenge');
  const lobby = page.url();
  const guest = await another(browser, lobby, 'Guest');
  await guest.page
    .getByRole('listitem')
    .filter({ hasText: '<b>Host' })
    .getByRole('button', { name: 'Accept' })
    .click();
  await alternate([host], 'h8 a1 i8');
  await guest.button('Take Black').click();

  const spectator = await another(browser, lobby, 'Watcher');
  await spectator.page
    .getByRole('listitem')
    .filter({ hasText: '<b>Host vs Guest' })
    .getByRole('link')
    .click();
  await expect(spectator.stones).toHaveCount(3);
  for (const absent of [spectator.button('Resign'), host.button('Hint')])
    await expect(absent).toHaveCount(0);

  await alternate([host, guest], 'a3 o15');
  await guest.button('Undo').click();
  await host.button('Allow').click();
  await expect(spectator.stones).toHaveCount(4);
  await guest.page.reload();
  await guest.page.getByRole('textbox', { name: 'Say something' }).fill('<i>thanks');
  await guest.button('Send').click();
  await expect(page.getByRole('log')).toHaveText('Guest <i>thanks');
  await expect(page.getByText('1 watching')).toBeVisible();
  await expect(spectator.page.getByText('thanks')).toHaveCount(0);
  await host.button('Mute').click();
  await expect(page.getByRole('log')).toBeHidden();

  await host.open('/analyse');
  await Promise.all([page.waitForEvent('websocket'), page.reload()]);
  await expect(page.getByText('Engine help is off')).toBeVisible();
  await host.link('Return to your online game').click();
  await alternate([guest, host], 'j8 a5 k8 a7 l8');
  await expect(guest.status).toContainText('You win');
  await expect(spectator.status).toContainText('Guest wins');
  await spectator.use('Share');
  await expect(spectator.page.getByRole('dialog', { name: 'Share' })).toBeVisible();
  await spectator.answer('Close');
  await spectator.link('Analyse').click();
  await expect(spectator.page.getByRole('heading', { name: /Guest/ })).toBeVisible();

  await host.button('Rematch').click();
  await expect(guest.page.getByText('wants a rematch')).toBeVisible();
  await host.link('Review').click();
  await expect(guest.page.getByText('wants a rematch')).toBeHidden();
  await expect(host.button('Learn from your mistakes')).toBeVisible();
  await page.goBack();
  await guest.button('Rematch').click();
  await host.button('Rematch').click();
  await expect(guest.status).toContainText('Your turn');
  await expect(host.stones).toHaveCount(0);
  for (const { page } of [guest, spectator]) await page.close();
});

test('on a small phone, whatever needs an answer is in view', async ({
  app: host,
  page,
  browser,
}) => {
  await page.setViewportSize({ width: 375, height: 553 });
  let isStalled = false;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => isStalled || server.send(message));
  });
  const inView = { ratio: 1 };
  await host.open('/online');
  await host.chooseName('Ann');
  const link = await invite(host, () =>
    page.getByRole('combobox', { name: 'Time control' }).selectOption({ index: 2 }),
  );
  await host.start();
  await host.play('a1');
  const guest = await another(browser, link, 'Bo');
  await guest.button('Accept').click();
  await expect(page.getByRole('dialog', { name: 'Bo accepted your challenge' })).toBeVisible();
  await expect(page.getByText('Paused', { exact: true })).toBeVisible();
  await host.answer('To the online game');
  await expect(page.locator('[data-seat="0"]')).toContainText('You · Ann');

  await alternate([host, guest], 'h8 h9 i8');
  await expect(guest.stones).toHaveCount(3);
  await guest.button('Undo').click();
  await expect(page.getByText('Bo asks to take back 2 moves, h9 and i8.')).toBeInViewport(inView);
  await expect(host.button('Allow')).toBeInViewport(inView);
  await host.button('Decline').click();

  await host.button('Previous move').click();
  await guest.use('Draw');
  await expect(guest.status).toContainText('You offered a draw');
  await expect(host.status).toContainText('Bo offered a draw');
  await expect(host.button('Accept the draw')).toBeInViewport({ ratio: 0.9 });

  await guest.play('i9');
  await expect(host.stones).toHaveCount(4);
  await page.evaluate('scrollTo(0, 0)');
  isStalled = true;
  await host.play('j8');
  await expect(page.getByText('You may forfeit the game')).toBeInViewport(inView);
  await expect(page.getByRole('gridcell', { name: /j8.*not sent yet/ })).toBeVisible();
  await expect(host.stones).toHaveCount(4);
  await page.getByRole('textbox', { name: 'Say something' }).fill('Sorry');
  await host.button('Send').click();
  await expect(page.getByRole('log')).toHaveText('Not sent yet: Sorry');
  isStalled = false;
  await page.reload();
  await expect(guest.stones).toHaveCount(5);
  await expect(guest.page.getByRole('log')).toHaveText('Ann Sorry');

  await host.open('/online');
  await expect(page.getByText('Finish your game before')).toBeVisible();
  await expect(host.button('Invite a friend by link')).toBeHidden();
  await guest.use('Resign');
  await guest.answer('Resign');
  await expect(host.alert('You won your online game')).toBeVisible();
  await guest.page.close();
});

test.describe('over plain HTTP', () => {
  const HOST = 'wuzi.test';

  test('a game outlasts a restart of the server, and a search still stops', async ({
    playwright,
    launchOptions,
  }, info) => {
    const args = [
      ...(launchOptions.args ?? []),
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1`,
      '--no-proxy-server',
    ];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    const options = { root: process.env.WUZI_APP_DIR, data: info.outputPath('data') };
    let server = await serve({ port: 0, ...options });
    try {
      const { port } = new URL(server.url);
      const [host, guest] = await Promise.all(
        ['Host', 'Guest'].map((name) => another(browser, `http://${HOST}:${port}/#/online`, name)),
      );
      expect(await host.page.evaluate('isSecureContext')).toBe(false);
      await invite(host);
      await host.button('Copy').click();
      await expect(host.button('Copied')).toBeVisible();

      await guest.button('Challenge: Host').click();
      await guest.page.getByRole('radio', { name: 'You' }).check();

      await guest.answer('Create the challenge');
      await host.link('Guest challenges you').click();
      await host.button('Accept').click();
      await expect(guest.status).toContainText('Your turn');
      await server.close();
      await expect(guest.page.getByText('The server is not answering')).toBeVisible();
      await guest.play('h8');
      server = await serve({ port: Number(port), ...options });
      await expect(host.stones).toHaveCount(1);

      const alone = new App(await browser.newPage(), `http://${HOST}:${port}/`);
      await alone.start({ mode: 'engine', opponent: 10, thinkSeconds: 60 });
      // The book would answer a stone in the centre at once.
      await alone.play('g7');
      await alone.button('Move now').click();
      await expect(alone.stones).toHaveCount(2);
    } finally {
      await browser.close();
      await server.close();
    }
  });
});

test('on a static host the online screen says what it needs', async ({ page }) => {
  await new App(page, process.env.WUZI_STATIC_URL).open('/online');
  await expect(page.getByText('Online play needs Wuzi’s own server')).toBeVisible();
});
