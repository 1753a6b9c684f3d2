import { render } from 'svelte/server';
import { expect, test } from 'vitest';
import type { SearchReport } from '../../../../lib/engine/api.ts';
import ReportLine from '../../../../web/parts/game/ReportLine.svelte';
import { LEVEL_3, PERSON, unplayed } from '../../fakes.ts';

const report = {
  depth: 3,
  nodes: 9,
  ms: 1,
  lines: [{ moves: ['h9', 'i9', 'j9'] }],
} as unknown as SearchReport;
const rated = unplayed(0, {}, [PERSON, LEVEL_3]);

test.each([
  ['a rated game', rated, 'h9'],
  ['a game with help', { ...rated, helped: true }, 'h9 i9 j9'],
  ['a game between engines', unplayed(0, {}, [LEVEL_3, LEVEL_3]), 'h9 i9 j9'],
])("in %s the engine's line gives away only what it may", (_, record, line) => {
  expect(render(ReportLine, { props: { name: 'Level 3', report, record } }).body).toContain(
    `>${line}<`,
  );
});
