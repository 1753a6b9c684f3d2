import { expect, test } from './app.ts';

const START = new Date('2030-01-01T00:00:00Z').getTime();

test('clocks stay true without ticks, pause, are restored by undo, and lose the game', async ({
  app,
}) => {
  const { clock } = app.page;
  let now = START;
  const wait = (seconds: number) => clock.setFixedTime((now += seconds * 1000));
  await wait(0);
  await app.start({ clock: '3 min + 2 s' });
  await wait(10);
  await app.play('h8');
  await expect(app.clock(0)).toHaveText('2:52');
  await wait(30);
  await expect(app.clock(1)).toHaveText('2:30');

  await app.button('Pause').click();
  await wait(3600);
  await app.button('Resume').click();
  await expect(app.clock(1)).toHaveText('2:30');
  await app.play('i9');
  await app.button('Undo').click();
  await expect(app.clock(1)).toHaveText('3:00');

  await app.button('Pause').click();
  for (const tool of ['Redo', 'Undo']) {
    await app.button(tool).click();
    await expect(app.status).toContainText('Paused');
  }
  await wait(3600);
  await app.button('Resume').click();

  await wait(171);
  await app.page.reload();
  await expect(app.clock(1)).toHaveText('0:09.0');
  await expect(app.page.getByText('Time is running low: Player 2')).toBeAttached();
  await wait(9);
  await expect(app.status).toContainText(/Black wins\s*White ran out of time/);

  await app.button('Rematch').click();
  await expect(app.stones).toHaveCount(0);
  await app.play('h8');
  await app.button('Undo').click();
  await wait(180);
  await expect(app.status).toContainText('Black ran out of time');
  await expect(app.button('Redo')).toBeDisabled();
});

test('each side can have its own clock, and a stalled engine does not lose on time', async ({
  app,
}) => {
  await app.page.clock.setFixedTime(START);
  await app.fillForm({
    mode: 'engine',
    opponent: 10,
    thinkSeconds: 60,
    rule: 'Renju',
    position: 'h8 h9 h6 i10',
  });
  await app.page.getByRole('switch', { name: 'A different clock' }).check();
  await app.page.getByLabel('Computer’s clock').selectOption({ label: '1 min a move' });
  await app.submit();
  await expect(app.clock(0)).toHaveAccessibleName('Time used: You');
  await expect(app.clock(1)).toHaveText('1:00');
  await app.play('i6');
  await expect(app.button('Move now')).toBeVisible();
  await app.page.clock.setFixedTime(START + 3_600_000);
  await app.button('Move now').click();
  await expect(app.status).toContainText('Your turn');
});
