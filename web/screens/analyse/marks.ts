import { clamp } from '../../../lib/base/clamp.ts';
import type { TreeNode } from '../../../lib/records/tree.ts';
import { formatPercent } from '../../base/i18n/format.ts';
import { isLoss, provenLine, type RatedLine } from '../../model/kept-analysis/findings.ts';
import { label } from '../../parts/board/note-marks.ts';
import { toneOfRate, type Mark, type Tag } from '../../ui/board/marks.ts';
import { t } from './engine-messages.ts';
import { t as board } from './messages.ts';
import type { PositionAnalysis } from './position-analysis.svelte.ts';

/** Of marks on one point, the first is kept. An arrow only starts at its point, and hides nothing. */
export function onePerPoint(marks: readonly Mark[]): Mark[] {
  return marks.filter(
    ({ kind, point }, index) =>
      kind === 'arrow' ||
      marks.findIndex((mark) => mark.point === point && mark.kind !== 'arrow') === index,
  );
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
