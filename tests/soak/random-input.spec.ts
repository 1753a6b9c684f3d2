// Taps and keys at random. The seed fixes the choices, but not when the engine answers.
import type { Page } from '@playwright/test';
import { chance } from '../../lib/players/chance.ts';
import { expect, test } from '../browser/app.ts';

const SEED = Number(process.env.WUZI_SEED ?? 1);
const STEPS = Number(process.env.WUZI_STEPS ?? 3000);
/** After this many steps the run moves to the next screen, so that none is left out by chance. */
const STAY = 50;

const SCREENS = [
  ...['', 'new/engine', 'analyse', 'new/people', 'puzzles', 'games', 'new/watch', 'guide'],
  ...['review/position/renju/15/h8h9h6i10i6i9g9g8', 'online', 'benchmark', 'nowhere'],
];
const KEYS = [
  ...['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End', 'PageUp', 'PageDown'],
  ...['Tab', 'Shift+Tab', 'Enter', 'Space', 'Escape', 'Backspace', 'Delete', 'h', '8'],
];
const TEXTS = [
  '',
  'h8 i9 j10',
  'h8h7/i9/w',
  'z99',
  '0',
  '-1',
  '1e9',
  '五子',
  '<b>%',
  'a'.repeat(300),
];
const FILES = [
  '(;SZ[15];B[hh];W[hg](;B[ih]C[Note];W[aa];B[jh];W[ab];B[kh])(;B[aa]))',
  '(;B[hh];W[ii])(;SZ[9];B[ee];W[ee])',
  'h8 i9 j10',
  '(;B[',
  '',
];
const WINDOWS = [
  { width: 900, height: 560 },
  { width: 360, height: 740 },
  { width: 844, height: 390 },
];

const CONTROLS = 'main :is(a, button, label, summary, svg), dialog :is(a, button, label)';
const CELLS = '[data-point]';
const FIELDS =
  'textarea:not([readonly]), input:is([type=text], [type=number], [type=search], :not([type]))';

let draws = 0;

function random() {
  return chance(SEED, String(draws++));
}

function pick<Item>(items: readonly Item[]): Item {
  return items[Math.floor(random() * items.length)];
}

/** Scrolls to one of the usable elements, and gives its centre. A field also takes the focus. */
function reach(page: Page, selector: string) {
  return page.evaluate(
    ({ selector, share }) => {
      const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
      const usable = [...scope.querySelectorAll<HTMLElement>(selector)].filter(
        (element) => element.checkVisibility() && !element.matches(':disabled, :is(a, button) *'),
      );
      const element = usable.at(Math.floor(share * usable.length));
      if (!element) return undefined;
      element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
      if (element.matches('input, textarea, select')) element.focus();
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    },
    { selector, share: random() },
  );
}

async function tap(page: Page, selector: string) {
  const spot = (await reach(page, selector)) ?? (await reach(page, CONTROLS));
  const [byTouch, clickCount] = [random() < 0.3, random() < 0.15 ? 2 : 1];
  if (spot && byTouch) await page.touchscreen.tap(spot.x, spot.y);
  else if (spot) await page.mouse.click(spot.x, spot.y, { clickCount });
}

function tapAnywhere(page: Page) {
  const { width, height } = page.viewportSize()!;
  return page.mouse.click(random() * width, random() * height);
}

async function fillField(page: Page) {
  if (!(await reach(page, FIELDS))) return tap(page, CONTROLS);
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(pick(TEXTS));
}

async function chooseOption(page: Page) {
  if (!(await reach(page, 'select'))) return tap(page, CONTROLS);
  await page.evaluate((share) => {
    const select = document.activeElement;
    if (!(select instanceof HTMLSelectElement)) return;
    select.selectedIndex = Math.floor(share * select.length);
    for (const type of ['input', 'change'])
      select.dispatchEvent(new Event(type, { bubbles: true }));
  }, random());
}

function goBack(page: Page) {
  return page.evaluate('navigation.canGoBack && history.back()');
}

/** Each with its share of a hundred steps. */
const ACTIONS: [number, (page: Page) => Promise<unknown>][] = [
  [30, (page) => tap(page, CELLS)],
  [28, (page) => tap(page, CONTROLS)],
  [4, (page) => tap(page, '.primary')],
  [1, (page) => tap(page, 'header :is(a, button)')],
  [3, tapAnywhere],
  [20, (page) => page.keyboard.press(pick(KEYS))],
  [4, fillField],
  [7, chooseOption],
  [2, goBack],
  [1, (page) => page.setViewportSize(pick(WINDOWS))],
];
const WEIGHTED_ACTIONS = ACTIONS.flatMap(([share, action]) =>
  Array.from({ length: share }, () => action),
);

test.use({ hasTouch: true });

test(`${STEPS} random taps and keys with seed ${SEED} raise no error`, async ({ app, page }) => {
  const errors: string[] = [];
  const stepsOn: Record<string, number> = {};
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('filechooser', (chooser) => {
    const buffer = Buffer.from(FILES[draws % FILES.length]);
    void chooser.setFiles({ name: 'game.sgf', mimeType: 'text/plain', buffer });
  });

  for (let step = 0; step < STEPS; step++) {
    if (step % STAY === 0) await app.open(`/${SCREENS[(step / STAY) % SCREENS.length]}`);
    const { hash } = new URL(page.url());
    const screen = hash.split('/')[1] || 'home';
    stepsOn[screen] = (stepsOn[screen] ?? 0) + 1;
    await pick(WEIGHTED_ACTIONS)(page);
    if (errors.length > 0) expect(errors, `step ${step}, on ${hash}`).toEqual([]);
  }
  console.log(stepsOn);
  expect(Object.keys(stepsOn)).toEqual(expect.arrayContaining(['play', 'analyse', 'review']));
});
