import { expect, test } from 'vitest';
import { parseMoves, positionAfter } from '../../../../lib/rules/notation.ts';
import { allPoints, type Point } from '../../../../lib/rules/point.ts';
import { emptyPosition, type Move } from '../../../../lib/rules/position.ts';
import type { Rule } from '../../../../lib/rules/rule.ts';
import { SYMMETRIES, transformPoint, transformPosition } from '../../../../lib/rules/symmetry.ts';
import { KINDS } from '../../../../web/app/kinds.ts';
import { makeBackup, restoreBackup } from '../../../../web/base/storage/backup.ts';
import {
  provenLine,
  rankedLines,
  THIS_ENGINE,
} from '../../../../web/model/kept-analysis/findings.ts';
import type { Findings } from '../../../../web/model/kept-analysis/findings.ts';
import { KeptAnalysis } from '../../../../web/model/kept-analysis/kept-analysis.ts';
import { Orientation } from '../../../../web/model/kept-analysis/orientation.ts';
import {
  ANALYSIS_PAGES,
  EMPTY_PAGE,
  MOST_BYTES_IN_PAGE,
  PAGE_COUNT,
  pageIdOf,
  withFindings,
} from '../../../../web/model/kept-analysis/pages.ts';
import { FakeBrowser, fillStorage } from '../../fakes.ts';

const movesOf = (text: string) => (parseMoves(text) as { value: Move[] }).value;
const after = (text: string) => positionAfter(movesOf(text), 15);

/** `i9 j10: 0.6` is an estimate, and a whole number is the length of a proof. */
function line(text: string) {
  const [moves, worth] = [movesOf(text.split(':')[0]) as Point[], Number(text.split(':')[1])];
  return Number.isInteger(worth)
    ? { moves, winRate: worth > 0 ? 1 : 0, winIn: worth }
    : { moves, winRate: worth };
}

const searched = (depth: number, lines: string[], othersLose = false): Findings => ({
  search: { depth, lines: lines.map(line), othersLose, engine: THIS_ENGINE },
  proofs: [],
});

function open(browser = new FakeBrowser()) {
  const tab = browser.openTab();
  const kept = new KeptAnalysis(tab);
  return {
    ...tab,
    browser,
    kept,
    keep: (moves: string, findings: Findings, rule: Rule = 'renju') =>
      kept.keep({ start: emptyPosition(), moves: movesOf(moves) }, rule, findings),
    shown: async (moves: string, rule: Rule = 'renju') =>
      rankedLines(await kept.recall(after(moves), rule)).map(
        ({ moves, winRate, winIn }) => `${moves[0]} ${winIn ?? winRate}`,
      ),
  };
}

test('a search is written by itself, and comes back in every orientation after a reload', async () => {
  const { browser, keep } = open();
  await keep('h8 h9 j10', searched(12, ['i8 g7: 0.52']));
  await browser.timers.advance(1000);
  await browser.settle();
  const { kept } = open(browser);
  for (const symmetry of SYMMETRIES) {
    const { search } = await kept.recall(transformPosition(after('j10 h9 h8'), symmetry), 'renju');
    const moves = (['i8', 'g7'] as const).map((move) => transformPoint(move, symmetry, 15));
    expect(search).toMatchObject({ depth: 12, lines: [{ moves, winRate: 0.52 }] });
  }
});

test('another rule, size or side to move is another position', async () => {
  const { kept, keep, shown } = open();
  await keep('h8 h9', searched(12, ['i8: 0.6']));
  expect(await shown('h8 h9', 'freestyle')).toEqual([]);
  expect(await shown('h8 h9 pass')).toEqual([]);
  expect(rankedLines(await kept.recall({ ...after('h8 h9'), size: 17 }, 'renju'))).toEqual([]);
});

test('the stored key and its page never change', () => {
  const { key } = new Orientation(after('h8 h9 j10'), 'renju');
  expect([key, pageIdOf(key)]).toEqual(['renju/15/f10h8/g8/w', '1520']);
});

test('a deeper search replaces a shallower one, and a proof replaces either', async () => {
  const { kept, keep, shown } = open();
  await keep('h8 h9 j10', searched(12, ['i8: 0.52']));
  await kept.flush();
  await keep('h8 h9 j10', searched(11, ['g7: 0.4']));
  expect(await shown('h8 h9 j10')).toEqual(['i8 0.52']);
  await keep('h8 h9 j10', searched(13, ['g8: 0.45']));
  expect(await shown('h8 h9 j10')).toEqual(['g8 0.45']);
  await keep('h8 h9 j10', searched(5, ['g9: 9']));
  await keep('h8 h9 j10', searched(30, ['g8: 0.9']));
  expect(await shown('h8 h9 j10')).toEqual(['g9 9']);
});

test("another release's search gives way at half its depth", async () => {
  const { keep, shown } = open();
  const { search } = searched(20, ['i8: 0.52']);
  await keep('h8 h9 j10', { search: { ...search!, engine: THIS_ENGINE + 1 }, proofs: [] });
  await keep('h8 h9 j10', searched(9, ['g7: 0.4']));
  expect(await shown('h8 h9 j10')).toEqual(['i8 0.52']);
  await keep('h8 h9 j10', searched(10, ['g7: 0.4']));
  expect(await shown('h8 h9 j10')).toEqual(['g7 0.4']);
});

test('a proof marks the moves that lead to it, as far up as no other move may hold', async () => {
  const { keep, shown } = open();
  await keep('h8 h9 j10', searched(12, ['a1: 0.5', 'i8: 0.4']));
  await keep('h8 h9 j10 a1 i9', searched(9, ['g7: -8'], true));
  expect(await shown('h8 h9 j10 a1')).toEqual(['i9 9']);
  expect(await shown('h8 h9 j10')).toEqual(['i8 0.4', 'a1 -10']);
  expect(await shown('h8 h9')).toEqual([]);
});

test('refuting the only defence proves the move before it, and its mirror image', async () => {
  const { kept, keep, shown } = open();
  await keep('h8 h9 j10', searched(12, ['i8: 0.3', 'g7: -20'], true));
  await keep('h8 h9 j10 i8', searched(9, ['i9: 7']));
  expect(provenLine(await kept.recall(after('h8 h9 j10'), 'renju'))).toMatchObject({ winIn: -20 });
  expect(await shown('h8 h9')).toEqual(['j10 21', 'f10 21']);
});

test('a search whose moves are all refuted gives way to a shallow one', async () => {
  const { keep, shown } = open();
  await keep('h8 h9 j10', searched(20, ['i8: 0.5']));
  await keep('h8 h9 j10 i8', searched(9, ['i9: 7']));
  await keep('h8 h9 j10', searched(2, ['g7: 0.3']));
  expect(await shown('h8 h9 j10')).toEqual(['g7 0.3', 'i8 -8']);
});

test('a proof does not rise through a foul or a pass', async () => {
  const { keep, shown } = open();
  const before = 'f8 a1 g8 a3 h9 a5 h10 a7';
  await keep(`${before} h8`, searched(9, ['e8: -4'], true));
  await keep(`${before} pass`, searched(9, ['e8: -4'], true));
  expect(await shown(before)).toEqual([]);
});

test('two tabs that write one position lose nothing of each other', async () => {
  const first = open();
  const second = open(first.browser);
  await first.keep('h8 h9 j10', searched(12, ['i8: 0.5']));
  await second.keep('h8 h9 j10 a1', searched(9, ['i9: 7']));
  await Promise.all([first.kept.flush(), second.kept.flush()]);
  expect(await open(first.browser).shown('h8 h9 j10')).toEqual(['i8 0.5', 'a1 -8']);
});

test('what was just read can be had at once, until it is cleared here or in another tab', async () => {
  const { browser, kept, keep } = open();
  const peek = () => rankedLines(kept.peek(after('h8 h9 f10'), 'renju')).map(({ moves }) => moves);
  for (const tab of [kept, open(browser).kept]) {
    await keep('h8 h9 j10', searched(12, ['i8: 0.5']));
    expect(peek()).toEqual([['g8']]);
    await tab.clear();
    expect(peek()).toEqual([]);
  }
});

test('with full storage it is still there for this visit', async () => {
  const { kept, keep, shown } = open();
  fillStorage();
  await keep('h8 h9 j10', searched(12, ['i8: 0.5']));
  await kept.flush();
  expect(await shown('h8 h9 j10')).toEqual(['i8 0.5']);
});

test('clearing takes what is written and what waits, and nothing else', async () => {
  const { browser, kept, keep, shown } = open();
  await browser.write('values', 'analysis', { version: 1 });
  await keep('h8 h9 j10', searched(12, ['i8: 0.5']));
  await kept.flush();
  await keep('h8 h9', searched(12, ['i8: 0.5']));
  expect(await kept.clear()).toBe(true);
  await kept.flush();
  expect([await shown('h8 h9 j10'), await shown('h8 h9')]).toEqual([[], []]);
  expect(Object.keys((await browser.dump()).values)).toEqual(['analysis']);
});

test('clearing in one tab reaches what another has yet to write, and tells it', async () => {
  const { browser, kept, keep, shown } = open();
  let notices = 0;
  kept.onClearedElsewhere(() => notices++);
  await keep('h8 h9', searched(12, ['i8: 0.5']));
  await open(browser).kept.clear();
  await kept.flush();
  expect([await shown('h8 h9'), notices]).toEqual([[], 1]);
});

test('a backup is joined to what is here, and a second restore changes nothing', async () => {
  const [here, there] = [open(), open()];
  await here.keep('h8 h9 j10', searched(12, ['i8: 0.5']));
  await there.keep('h8 h9 j10 a1', searched(9, ['i9: 7']));
  await Promise.all([here.kept.flush(), there.kept.flush()]);
  const backup = new Blob([(await makeBackup(there.store)).bytes.slice()]);
  await restoreBackup(here.store, KINDS, backup);
  expect(await here.shown('h8 h9 j10')).toEqual(['i8 0.5', 'a1 -8']);
  expect(await restoreBackup(here.store, KINDS, backup)).toMatchObject([
    { fate: 'known' },
    { fate: 'known' },
  ]);
});

test('a full page drops what was analysed longest ago, and a restore drops nothing', () => {
  const findings = searched(12, ['i8 i9 i10 i11 i12 i13 i14: 0.5']);
  const filled = (prefix: string) =>
    Array.from({ length: 400 }, (_, index) => `${prefix}${index}`).reduce(
      (page, key) => withFindings(page, key, findings),
      EMPTY_PAGE,
    );
  const page = filled('a');
  const keys = page.entries.map(({ key }) => key);
  expect(JSON.stringify(page.entries).length).toBeLessThanOrEqual(MOST_BYTES_IN_PAGE + 1);
  expect(keys.length).toBeLessThan(400);
  expect(keys).toEqual(keys.map((_, index) => `a${399 - index}`));
  expect(ANALYSIS_PAGES.merge(page, filled('b'))).toMatchObject({
    entries: expect.arrayContaining([...page.entries]),
  });
});

test('like positions are spread evenly over the pages', () => {
  const counts = new Array(PAGE_COUNT).fill(0);
  for (const black of allPoints(15))
    for (const white of allPoints(15)) counts[Number(pageIdOf(`renju/15/${black}h8/${white}/w`))]++;
  expect(Math.max(...counts)).toBeLessThan((3 * 225 ** 2) / PAGE_COUNT);
});
