import { RATINGS } from '../../lib/players/level-ratings.ts';
import { App, expect, test, type GameChoices } from './app.ts';

/** After the person's g9 the top level has nothing forced, and thinks until it is stopped. */
const LONG_THINK: GameChoices = {
  mode: 'engine',
  opponent: 10,
  thinkSeconds: 60,
  rule: 'Renju',
  position: 'h8 h9 h6 i10 i6 i9',
};

async function startLongThink(app: App) {
  await app.start(LONG_THINK);
  await app.play('g9');
  await app.button('Engine’s figures').click();
  await expect(app.page.getByRole('group', { name: 'Dragon’s thinking' })).toContainText(
    /depth \d+\s*[\d.]+[KM]? nodes\/s\s*[a-o]\d+/,
  );
  await expect(app.status).toContainText('Dragon is thinking');
}

function onStaticHost({ page }: App) {
  return new App(page, process.env.WUZI_STATIC_URL);
}

test('one tap starts a game, which is played out on WASM under a sub-path, and rated', async ({
  app,
}) => {
  const hosted = onStaticHost(app);
  const fetched: string[] = [];
  app.page.context().on('request', (request) => fetched.push(request.url()));
  await hosted.open();
  expect(await app.page.evaluate(() => crossOriginIsolated)).toBe(false);
  await app.page.getByRole('radio', { name: 'Panda' }).check();
  await app.page.getByRole('button', { name: /^Play Panda/ }).click();
  await hosted.playUntilTheEnd();

  await expect(app.status).toContainText(/Panda wins\s*White made five in a row/);
  await expect(app.page.locator('.line.loss')).toHaveCount(1);
  await expect(app.page.locator('.status')).toContainText(/−17\s*Rating\s+713/);
  await expect(app.page.locator('.report')).toHaveCount(0);
  await app.button('Engine’s figures').click();
  // This level makes five without a search, so its last report was of an earlier move.
  const last = await app.page
    .getByRole('gridcell', { name: 'last move' })
    .getAttribute('data-point');
  await expect(app.page.locator('.report .line')).toHaveText(last!);
  expect(fetched.filter((url) => url.endsWith('.wasm'))).toEqual([expect.stringContaining('simd')]);
  await expect(app.alert('WebAssembly')).toHaveCount(0);

  await hosted.open();
  await expect(app.page.getByText('Your rating')).toContainText('1 game');
  await app.link('All opponents').click();
  await expect(app.page.getByRole('button', { name: /^Monkey/ })).toContainText(`${RATINGS[5]}`);
  await app.page.getByRole('button', { name: /^Chick Suits you/ }).click();
  await expect(app.page.locator('[data-seat]').last()).toContainText('Chick');
});

test('without WebAssembly the app says so, and the JavaScript build wins as Black', async ({
  app,
}) => {
  await app.page.addInitScript(() => Reflect.deleteProperty(globalThis, 'WebAssembly'));
  const fetched: string[] = [];
  app.page.context().on('request', (request) => fetched.push(request.url()));
  await onStaticHost(app).start({ mode: 'engine', opponent: 6, starter: 'Computer' });
  await expect(app.alert('WebAssembly is unavailable')).toBeVisible();
  await app.playUntilTheEnd();
  await expect(app.status).toContainText('Black made five in a row');
  expect(fetched.filter((url) => url.endsWith('.wasm'))).toEqual([]);
});

test('without headers, undo drops a search’s answer and "Move now" takes it', async ({ app }) => {
  await startLongThink(onStaticHost(app));
  await app.button('Undo').click();
  await expect(app.status).toContainText('Your turn');
  // The engine takes its calls in order, so the stopped search has answered before the hint does.
  await app.button('Hint').click();
  await expect(app.status).toContainText(/Hint: [a-o]\d+/);
  await expect(app.page.locator('[data-mark=hint]')).toHaveCount(1);
  await expect(app.stones).toHaveCount(6);

  await app.use('Redo');
  await expect(app.status).toContainText('Dragon is thinking');
  await expect(app.stones).toHaveCount(7);
  // Even under reduced motion it comes late, or it would flash by on every quick move.
  await expect(app.page.getByText('Move now')).toHaveCSS('animation-delay', '0.45s');
  await app.button('Move now').click();
  await expect(app.status).toContainText('Your turn');
  await expect(app.page).toHaveTitle(/^Your turn · Wuzi/);
  await expect(app.stones).toHaveCount(8);
});

test('a new game during a search stops it, and its answer never lands', async ({ app }) => {
  await startLongThink(app);
  await app.use('New game');
  await app.answer('Give up');
  await app.start({ mode: 'engine', opponent: 7 });
  await app.button('Rated').click();
  await expect(app.page.getByRole('dialog')).toContainText('only a loss counts');
  await app.answer('Close');
  await app.button('Hint').click();
  await expect(app.button('With help')).toBeVisible();
  await app.play('h8');
  await expect(app.stones).toHaveCount(2);
  await expect(app.status).toContainText('Your turn');
  await app.link('Library').click();
  await app.answer('Keep for later');
  await expect(app.page.getByRole('listitem')).toHaveText([
    /In progress · 2 moves/,
    /You lost · 1 move/,
  ]);
  await expect(app.page).toHaveTitle(/^Wuzi/);
});

test('analysing a rated game in another tab is help, and so is a threat warning', async ({
  app,
  context,
}) => {
  const [rated, helped] = ['Rated', 'With help'].map((name) => app.button(name));
  const other = new App(await context.newPage());
  await app.start({ mode: 'engine', opponent: 7 });
  await app.play('h8');
  await expect(app.stones).toHaveCount(2);
  await app.play('a1');
  await expect(app.stones).toHaveCount(4);
  await other.open('/analyse/position/freestyle/15/h8a2a1a3');
  await expect(other.stones).toHaveCount(4);
  await expect(rated).toBeVisible();
  await other.page.goto(app.page.url().replace('#/play/', '#/analyse/game/'));
  await expect(helped).toBeVisible();
  await other.page.close();

  await app.use('Resign');
  await app.answer('Resign');
  await app.turnOn('Warn me of threats');
  await app.button('Rematch').click();
  await expect(app.stones).toHaveCount(1);
  await expect(rated).toBeVisible();
  for (const [turn, point] of ['a1', 'a15', 'o1'].entries()) {
    await app.play(point);
    await expect(app.stones).toHaveCount(3 + 2 * turn);
  }
  await expect(helped).toBeVisible();
});

test('the board works before the weights arrive, and a failed download can be tried again', async ({
  app,
}) => {
  let fail = () => {};
  const failed = new Promise<void>((resolve) => (fail = resolve));
  const context = app.page.context();
  await context.route('**/*.bin', (route) => failed.then(() => route.abort()));
  await app.start({ mode: 'engine' });
  await app.play('h8');
  await expect(app.stones).toHaveCount(1);
  await expect(app.status).toContainText('Loading the engine');

  fail();
  await expect(app.alert('The engine could not be started')).toBeVisible();
  await context.unrouteAll();
  await app.button('Try again').click();
  await expect(app.stones).toHaveCount(2);
});

test('two engines play to the end, and can be paused and looked back on', async ({ app }) => {
  await app.fillForm({ mode: 'watch', position: 'h8h9i8i9/a1a15o1o15/b' });
  await app.page.getByLabel('Second engine').selectOption('score-table');
  await app.submit();
  await expect(app.button('Start')).toBeEnabled();
  await app.use('Pause');
  await expect(app.status).toContainText('Paused');
  await app.button('Resume').click();
  await app.page.keyboard.press('Home');
  await expect(app.button('Rematch')).toBeVisible();
  await expect(app.stones).toHaveCount(8);
  await app.page.keyboard.press('End');
  await expect(app.status).toContainText(/Fox wins\s*Black made five in a row/);
});

test('the top level ponders on every core if asked, and still gives hints and moves', async ({
  app,
}) => {
  await app.open();
  await app.turnOn('Think on my time');
  await app.turnOn('Use every processor core');
  await app.start({ ...LONG_THINK, thinkSeconds: 1 });
  const cores = await app.page.evaluate(() => navigator.hardwareConcurrency);
  await expect.poll(() => app.page.workers().length).toBeGreaterThanOrEqual(Math.min(cores, 2));
  await app.button('Hint').click();
  await expect(app.status).toContainText(/Hint: [a-o]\d+/);
  await app.play('g9');
  await expect(app.stones).toHaveCount(8);
});
