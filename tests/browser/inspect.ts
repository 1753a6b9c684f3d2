import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

const VIEWPORTS = [
  { width: 1440, height: 900 },
  { width: 844, height: 390 },
  { width: 320, height: 568 },
];

/** A browser's language, and the one that the app chooses for it. */
const LANGUAGES = [
  ['zh-CN', 'zh-Hans'],
  ['zh-TW', 'zh-Hant'],
  ['en-GB', 'en'],
];

function setBrowserLanguage(page: Page, tag: string) {
  return page.evaluate(async (tag) => {
    Object.defineProperty(navigator, 'languages', { value: [tag], configurable: true });
    dispatchEvent(new Event('languagechange'));
    await new Promise((resolve) => setTimeout(resolve));
    return document.documentElement.lang;
  }, tag);
}

/** Expects no misfit on the open screen, at each size and in each language. */
export async function expectToFit(page: Page, screen: string, misfits: () => Promise<string[]>) {
  const usual = page.viewportSize()!;
  for (const viewport of VIEWPORTS) {
    await page.setViewportSize(viewport);
    for (const [tag, language] of LANGUAGES) {
      expect(await setBrowserLanguage(page, tag)).toBe(language);
      expect.soft(await misfits(), `${screen} at ${viewport.width} in ${language}`).toEqual([]);
    }
  }
  await page.setViewportSize(usual);
}

/** Expects no violation on the open screen. A theme changes only colours, so those are rechecked. */
export async function expectAccessible(page: Page, screen: string, exclude: string[] = []) {
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(axe.source);
  for (const [colorScheme, rules] of [
    ['dark', { runOnly: ['color-contrast', 'link-in-text-block'] }],
    ['light', {}],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    const parameters = JSON.stringify([{ exclude }, { ...rules, resultTypes: ['violations'] }]);
    const violations = await page.evaluate<axe.Result[]>(
      `axe.run(...${parameters}).then(({ violations }) => violations)`,
    );
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
}
