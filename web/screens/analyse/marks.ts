import type { SearchReport } from '../../../lib/engine/api.ts';
import type { MarkShape, TreeNode } from '../../../lib/records/tree.ts';
import type { Point } from '../../../lib/rules/point.ts';
import type { Colour } from '../../../lib/rules/position.ts';
import { formatPercent } from '../../base/i18n/format.ts';
import { lineMarks } from '../../parts/board/position-marks.ts';
import type { Mark } from '../../ui/board/marks.ts';
import { t } from './messages.ts';
import type { Finding } from './prover.svelte.ts';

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
      ? [{ kind: 'ghost', point: move, colour, description: t.variation }]
      : [],
  );
}

export function engineMarks(report: SearchReport | undefined, excluded: readonly Point[]): Mark[] {
  const rates = (report?.lines ?? []).map(({ moves, winRate }, rank): Mark => {
    const [text, strength] = [String(Math.round(100 * winRate)), rank === 0 ? 1 : 0.35];
    return { kind: 'score', point: moves[0], text, strength, description: formatPercent(winRate) };
  });
  return [...excluded.map((point) => label(point, '⊘', t.excluded)), ...rates];
}

export function findingMarks(finding: Finding | undefined, toMove: Colour): Mark[] {
  if (finding?.kind === 'proof') return lineMarks(finding.solution.line, toMove);
  if (finding?.kind !== 'stops') return [];
  return finding.found.stops.map((point) => ({ kind: 'hint', point, description: t.stopsIt }));
}
