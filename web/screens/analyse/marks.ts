import { clamp } from '../../../lib/base/clamp.ts';
import type { Line, SearchReport } from '../../../lib/engine/api.ts';
import type { MarkShape, TreeNode } from '../../../lib/records/tree.ts';
import type { Point } from '../../../lib/rules/point.ts';

import { formatPercent } from '../../base/i18n/format.ts';

import { toneOfRate, type Mark, type Tag } from '../../ui/board/marks.ts';
import { t } from './engine-messages.ts';
import { t as board } from './messages.ts';
import type { Finding } from './prover.svelte.ts';
import { t as solver } from './solver-messages.ts';

const SIGNS: Record<MarkShape, string> = { circle: '○', square: '□', triangle: '△', cross: '×' };
const LONGEST_LABEL = 4;

function label(point: Point, text: string, description: string = text): Mark {
  return { kind: 'label', point, text: [...text].slice(0, LONGEST_LABEL).join(''), description };
}

/** Of marks on one point, the first is kept. */
export function onePerPoint(marks: readonly Mark[]): Mark[] {
  return marks.filter(
    ({ point }, index) => marks.findIndex((mark) => mark.point === point) === index,
  );
}

/** A record's own labels and shapes. */
export function noteMarks({ notes }: TreeNode): Mark[] {
  return [
    ...(notes?.labels ?? []).map(({ point, text }) => label(point, text)),
    ...(notes?.marks ?? []).map(({ point, shape }) => label(point, SIGNS[shape])),
  ];
}

export function variationMarks({ children }: TreeNode): Mark[] {
  if (children.length < 2) return [];
  return children.flatMap(({ move, colour }): Mark[] =>
    move && colour && move !== 'pass'
      ? [{ kind: 'ghost', point: move, colour, description: board.variation }]
      : [],
  );
}

/** Only a proof earns certainty, so a rate stops short of 0% and 100%. */
export function tagOf({ winIn, winRate }: Line): Tag {
  if (winIn === undefined)
    return { tone: toneOfRate(winRate), text: formatPercent(clamp(winRate, 0.01, 0.99)) };
  return winIn > 0
    ? { tone: 'good', text: t.winTag(winIn) }
    : { tone: 'lost', text: t.lossTag(-winIn) };
}

export function verdictOf(line: Line): string {
  if (line.winIn === undefined) return tagOf(line).text;
  return line.winIn > 0 ? t.winIn(line.winIn) : t.lossIn(-line.winIn);
}

export function engineMarks(report: SearchReport | undefined, excluded: readonly Point[]): Mark[] {
  const rates = (report?.lines ?? []).map((line, rank): Mark => ({
    kind: 'tag',
    point: line.moves[0],
    ...tagOf(line),
    isBest: rank === 0,
    description: verdictOf(line),
  }));
  return [...excluded.map((point) => label(point, '⊘', t.excluded)), ...rates];
}

export function stopMarks(finding: Finding | undefined): Mark[] {
  if (finding?.kind !== 'stops') return [];
  return finding.found.stops.map((point) => ({ kind: 'hint', point, description: solver.stopsIt }));
}
