import { expect, test } from 'vitest';
import type { Engine } from '../../../../lib/engine/api.ts';
import { createLocalEngine } from '../../../../lib/engine/local.ts';
import type { Defences } from '../../../../lib/tools/defences.ts';
import { nodeHost } from '../../../../platform/node/host.ts';
import { KeptAnalysis } from '../../../../web/model/kept-analysis/kept-analysis.ts';
import { PositionAnalysis } from '../../../../web/screens/analyse/position-analysis.svelte.ts';
import { ToolRun, type Tool } from '../../../../web/screens/analyse/tool-run.svelte.ts';
import { viewOf } from '../../../../web/screens/analyse/tool-view.ts';
import { positionOf } from '../../../lib/review/support.ts';
import { FakeBrowser } from '../../fakes.ts';

const engine = await createLocalEngine(nodeHost);

async function visit(notation: string, kept = new KeptAnalysis(new FakeBrowser().openTab())) {
  const here = new PositionAnalysis(kept, { start: positionOf(notation), moves: [] }, 'renju');
  await here.recalled;
  return here;
}

/** Presses Stop after this many searches, each of which is tiny. */
async function use(tool: Tool, here: PositionAnalysis, searches: number) {
  const brief = {
    policy: engine.policy.bind(engine),
    solve: engine.solve.bind(engine),
    search(request) {
      if (--searches === 0) run.stop();
      return engine.search({ ...request, limits: { depth: 1 } });
    },
  } as Engine;
  const run = new ToolRun(tool, here, Promise.resolve(brief));
  await run.done;
  return viewOf(run.report!, here);
}

test('grades give one row to a shape, a figure to each point, and are kept', async () => {
  const kept = new KeptAnalysis(new FakeBrowser().openTab());
  const { rows, marks, ranked } = await use('grade', await visit('h8h9h10h7', kept), 100);
  expect(rows).toHaveLength(10);
  expect(rows.find(({ note }) => note)?.note).toMatch(/^= [a-o]\d+$/);
  expect(marks.length).toBe(rows.length + rows.filter(({ note }) => note).length);
  const turned = await visit('h8i8j8g8', kept);
  const grading = turned.findings.grading!;
  expect(viewOf({ kind: 'grades', grading }, turned, true).rows).toHaveLength(ranked!);
});

test('grades that were stopped before every move had one are not kept', async () => {
  const here = await visit('h8h9h10h7');
  expect((await use('grade', here, 3)).rows.length).toBeGreaterThan(0);
  expect(here.findings.grading).toBeUndefined();
});

test('the defences to an open three are its two ends', async () => {
  const { rows, sentences } = await use('defend', await visit('f8g8h8/g9g7/w'), 20);
  expect(rows.map(({ played }) => played[0]).sort()).toEqual(['e8', 'i8']);
  expect(sentences[1]).toBe('Every move but these is proven to lose.');
});

test('nothing is called proven while moves are left to look at', async () => {
  const threat = { result: 'win', mode: 'vcf', line: ['i8'] } as const;
  const found: Defences = { threat, defences: [], losing: [], ungraded: ['a1'], nodes: 1, ms: 1 };
  const { sentences } = viewOf({ kind: 'defences', found }, await visit('f8g8h8/g9g7/w'));
  expect(sentences[1]).toBe('Other moves not yet refuted: 1.');
});

test('a balanced pair is proposed as two numbered stones', async () => {
  const { rows, marks } = await use('balance-pair', await visit('h8h9j10'), 450);
  expect(marks).toMatchObject([
    { point: rows[0].played[0], colour: 'white', text: '1' },
    { point: rows[0].played[1], colour: 'black', text: '2' },
  ]);
});
