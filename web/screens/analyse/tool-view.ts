import type { Point } from '../../../lib/rules/point.ts';
import { opponentOf } from '../../../lib/rules/position.ts';
import type { Defences } from '../../../lib/tools/defences.ts';
import { t as engine } from '../../model/engine/messages.ts';
import { withProofs } from '../../model/kept-analysis/findings.ts';
import { t as rules } from '../../model/wording/messages.ts';
import { lineMarks } from '../../parts/board/position-marks.ts';
import type { Mark } from '../../ui/board/marks.ts';
import { rateMarks } from './marks.ts';
import type { PositionAnalysis } from './position-analysis.svelte.ts';
import { byShape, FEW_ROWS, linesOfGrade, rowOf, type Row } from './rows.ts';
import { t } from './tool-messages.ts';
import type { ToolReport } from './tool-run.svelte.ts';

/** A tool's report as the panel and the board show it. */
export interface ToolView {
  readonly sentences: readonly string[];
  readonly rows: readonly Row[];
  readonly marks: readonly Mark[];
  /** For a ranking: how many rows it has in all. */
  readonly ranked?: number;
}

type Place = Pick<PositionAnalysis, 'position' | 'findings'>;

/** Against a long win, most of the board may be unrefuted for a while, and is still no defence. */
const MOST_UNPROVEN_DEFENCES = 20;

function sameAs(points: readonly Point[]): string | undefined {
  return points.length > 0 ? `= ${points.join(' ')}` : undefined;
}

function viewOfDefences({ threat, defences, ungraded }: Defences, { position }: Place): ToolView {
  const rival = rules.colour[opponentOf(position.toMove)];
  if (threat.result !== 'win')
    return { sentences: [t.noThreat[threat.result](rival)], rows: [], marks: [] };
  const unlisted = defences
    .filter(({ effect }) => effect === 'unknown')
    .slice(MOST_UNPROVEN_DEFENCES);
  const listed = defences.filter((each) => !unlisted.includes(each));
  const undecided = ungraded.length + unlisted.flatMap(linesOfGrade).length;
  const rest = listed.length > 0 ? t.othersLose : t.allLose;
  return {
    sentences: [
      t.threatens(rival, threat.line.join(' ')),
      undecided > 0 ? t.undecided(undecided) : rest,
    ],
    rows: listed.map((defence) => {
      const effect = defence.effect !== 'stops' && t.effect[defence.effect];
      return rowOf(
        linesOfGrade(defence)[0],
        [sameAs(defence.twins), effect].filter(Boolean).join(' · '),
      );
    }),
    marks: rateMarks(listed.flatMap(linesOfGrade)),
  };
}

export function viewOf(report: ToolReport, place: Place, showsAll: boolean = false): ToolView {
  const { position, findings } = place;
  const mover = rules.colour[position.toMove];
  switch (report.kind) {
    case 'failed':
      return { sentences: [engine.failed], rows: [], marks: [] };
    case 'defences':
      return viewOfDefences(report.found, place);
    case 'grades': {
      const lines = withProofs(report.grading.lines, findings.proofs);
      const shapes = byShape(position, lines);
      const shown = showsAll ? shapes : shapes.slice(0, FEW_ROWS);
      const rows = shown.map(([best, ...alike]) =>
        rowOf(best, sameAs(alike.map(({ moves }) => moves[0]))),
      );
      return {
        sentences: [t.graded(mover)],
        rows,
        marks: rateMarks(shown.flat()),
        ranked: shapes.length,
      };
    }
    case 'balance': {
      const rows = report.found.choices.map(({ moves, line, winRate, winIn }) => ({
        line: { moves: line, winRate, winIn },
        played: moves,
      }));
      const best = rows.at(0)?.played ?? [];
      const marks =
        best.length > 1
          ? lineMarks(best, position.toMove)
          : rateMarks(rows.map(({ line }) => line));
      return { sentences: [t.balanced(mover)], rows, marks };
    }
  }
}
