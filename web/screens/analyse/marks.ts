import { clamp } from '../../../lib/base/clamp.ts';
import type { MarkShape, TreeNode } from '../../../lib/records/tree.ts';
import type { Point } from '../../../lib/rules/point.ts';
import { formatPercent } from '../../base/i18n/format.ts';
import { isLoss, provenLine, type RatedLine } from '../../model/kept-analysis/findings.ts';
import { toneOfRate, type Mark, type Tag } from '../../ui/board/marks.ts';
import { t } from './engine-messages.ts';
import { t as board } from './messages.ts';
import type { PositionAnalysis } from './position-analysis.svelte.ts';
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
export function tagOf({ winIn, winRate }: Omit<RatedLine, 'moves'>): Tag {
  if (winIn === undefined)
    return { tone: toneOfRate(winRate), text: formatPercent(clamp(winRate, 0.01, 0.99)) };
  return winIn > 0
    ? { tone: 'good', text: t.winTag(winIn) }
    : { tone: 'lost', text: t.lossTag(-winIn) };
}

export function verdictOf(line: Omit<RatedLine, 'moves'>): string {
  if (line.winIn === undefined) return tagOf(line).text;
  return line.winIn > 0 ? t.winIn(line.winIn) : t.lossIn(-line.winIn);
}

/** The lines come best first. A loss is marked as the best only if `isLost` says that all moves lose. */
export function rateMarks(lines: readonly RatedLine[], isLost: boolean = false): Mark[] {
  return lines.map((line, rank) => ({
    kind: 'tag',
    point: line.moves[0],
    ...tagOf(line),
    isBest: rank === 0 && (isLost || !isLoss(line)),
    description: verdictOf(line),
  }));
}

/** The best lines, and every other move that has a proof. */
export function engineMarks(here: PositionAnalysis, count: number): Mark[] {
  const { excluded, findings } = here;
  return [
    ...excluded.map((point) => label(point, '⊘', t.excluded)),
    ...rateMarks([...here.bestLines(count), ...findings.proofs], !!provenLine(findings)),
  ];
}

export function stopMarks(finding: Finding | undefined): Mark[] {
  if (finding?.kind !== 'stops') return [];
  return finding.found.stops.map((point) => ({ kind: 'hint', point, description: solver.stopsIt }));
}
